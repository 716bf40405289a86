// A round in which both sides choose at once, as people and strategies see it: two lists of items, and a mix of each.

import { guard } from '../spec/ask';
import { TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { nameOfItem, sidesOf } from '../spec/moves';
import type { ActionRule, Rules } from '../spec/rules';
import { showValue } from '../spec/show';
import { placesOf } from './match-move';

/** One of a side's choices in a round. */
export interface RoundItem {
  /** The item itself. */
  readonly item: unknown;
  /** Its position in its side's list. */
  readonly index: number;
  /** Its name for people. */
  readonly label: string;
}

/** A `versus` that is due. The pair of `mine[i]` and `theirs[j]` is the move with the index `i * theirs.length + j`. */
export interface Round {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The player's items. */
  readonly mine: readonly RoundItem[];
  /** The opponent's items. */
  readonly theirs: readonly RoundItem[];
}

/** An item of a mix, and how often it is played. */
export interface MixItem extends RoundItem {
  /** Above 0. Those of a mix add up to 1. */
  readonly probability: number;
}

/** A mix as a strategy gives it. Each entry names an item by `index`, `item` or `label`. */
export type Mix = readonly (Partial<RoundItem> & Pick<MixItem, 'probability'>)[];

/** Both sides' mixes as a strategy gives them. A policy's move is one. Without `opponentMix`, the opponent is free. */
export interface Mixes {
  /** The player's. */
  readonly mix: Mix;
  /** The opponent's. */
  readonly opponentMix?: Mix;
}

/** Probabilities typed to four digits, such as three times 0.3333, are taken as meant. */
const TYPED_TOTAL = 1e-3;

/** The round that is due in an unfinished state, if one is. */
export function roundIn({ actions }: Rules, state: State): Round | undefined {
  const isDue = ({ name, when }: ActionRule) => !when || guard(`when of ${name}`, () => when(state));
  const action = actions.find((each) => each.replies !== undefined && isDue(each));
  if (!action) return undefined;
  const [mine, theirs] = sidesOf(action, state).map((items) =>
    items.map((item, index) => ({ item, index, label: nameOfItem(item) })),
  );
  return { action: action.name, mine, theirs };
}

/** The position among a round's moves of the pair of these two items. */
export function pairIndex({ theirs }: { readonly theirs: readonly unknown[] }, mine: number, reply: number): number {
  return mine * theirs.length + reply;
}

/** How likely each pair is, row after row, when the two sides draw apart. */
export function pairChances(mine: ArrayLike<number>, theirs: ArrayLike<number>): number[] {
  return Array.from(mine).flatMap((share) => Array.from(theirs, (reply) => share * reply));
}

/** The items that have a share, in their own order. */
export function mixOf(items: readonly RoundItem[], shares: ArrayLike<number>): MixItem[] {
  return items.flatMap((item, at) => (shares[at] > 0 ? { ...item, probability: shares[at] } : []));
}

/** The item of a mix on which a number from 0 up to 1 falls. */
export function drawFrom<T extends { readonly probability: number }>(mix: readonly T[], luck: number): T {
  let left = luck;
  for (const item of mix) {
    left -= item.probability;
    if (left < 0) return item;
  }
  return mix[mix.length - 1];
}

/**
 * Reads a strategy's answer in a round as a probability for each item of each side. The answer is a {@link Mix}, both
 * {@link Mixes}, or one of the player's items: its label, or `{ item }` or `{ index }`.
 */
export function readMixes(round: Round, answer: unknown): { mine: number[]; theirs: number[] | undefined } {
  const { mix = answer, opponentMix } = (answer ?? {}) as Partial<Mixes>;
  return { mine: readMix(round.mine, mix), theirs: opponentMix && readMix(round.theirs, opponentMix) };
}

/** One side's part of that. */
export function readMix(items: readonly RoundItem[], answer: unknown): number[] {
  const one = typeof answer === 'object' ? answer : typeof answer === 'string' ? { label: answer } : { item: answer };
  const mix: Mix = Array.isArray(answer) ? answer : [{ ...one, probability: 1 }];
  const refuse = (problem: string): never => {
    throw new TurnwiseError(`The strategy returned ${showValue(answer)}, ${problem}.`);
  };
  const shares = items.map(() => 0);
  for (const entry of mix) {
    const mayHaveMoved = Array.isArray(answer) && entry?.label !== undefined && entry.index !== undefined;
    const index = mayHaveMoved ? indexAfterMoving(items, entry) : indexIn(items, entry ?? {});
    const labels = () => items.map(({ label }) => label).join(', ');
    if (index < 0)
      refuse(`but both sides choose here. Give one item, or a list of { item, probability }, of: ${labels()}`);
    if (!(typeof entry.probability === 'number' && entry.probability >= 0))
      refuse('but each probability must be 0 or more');
    shares[index] += entry.probability;
  }
  const total = shares.reduce((sum, share) => sum + share);
  if (!(Math.abs(total - 1) <= TYPED_TOTAL)) refuse(`whose probabilities add up to ${total}, not 1`);
  return shares.map((share) => share / total);
}

/** The same item's position in a longer or a shorter list, as under `without`, or -1. Items may share a label. */
export function indexAfterMoving(items: readonly RoundItem[], { item, index, label }: Partial<RoundItem>): number {
  const named = items.filter((each) => each.label === label);
  const namesakes = named.map((each) => each.item);
  const places = named.length > 1 ? placesOf(item, namesakes) : [];
  const meant = places.length > 0 ? places.map((place) => named[place]) : named;
  return (meant.find((each) => each.index === index) ?? meant[0])?.index ?? -1;
}

/** The position of the item that an entry names, or -1. */
export function indexIn(items: readonly RoundItem[], entry: Partial<RoundItem>): number {
  if (entry.index !== undefined) return items.findIndex(({ index }) => index === entry.index);
  if (!('item' in entry)) return items.findIndex(({ label }) => label === entry.label);
  const [place = -1] = placesOf(
    entry.item,
    items.map(({ item }) => item),
  );
  return place;
}
