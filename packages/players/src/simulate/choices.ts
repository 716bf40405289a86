// How often a move is taken when it is on offer, and how the games go in which it is.
import type { Round } from '@turnwise/core';
import { BOTH, OPPONENT, PLAYER, roundIn } from '@turnwise/core/internal';
import type { Environment } from './environment';
import {
  addValue,
  estimateMean,
  estimateShare,
  exactly,
  type Measurement,
  type Moments,
  mergeMoments,
  noMoments,
} from './estimate';

/** Listing every legal move makes a turn several times as slow, so only so many games are studied. */
export const STUDIED_GAMES = 10_000;

/** How some of a simulation's games went, for the player. */
export interface GameGroup {
  /** How many there were. */
  readonly games: number;
  /** The share of them that ended well in time: won, or under `'maxScore'` also ended. */
  readonly success: Measurement;
  /** The cost or score of those. Absent under `'winChance'`, or if there were none. */
  readonly whenSuccessful?: Measurement;
}

/** How one side treated one move, at the turns where it had a choice. */
export interface MoveChoice {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The move's name for people. */
  readonly label: string;
  /** Whose move it is. */
  readonly side: 'player' | 'opponent';
  /** At how many turns it was legal, beside some other move. */
  readonly offered: number;
  /** At how many of those it was played. */
  readonly taken: number;
  /** The games in which it was taken at least once. Absent if there were none. */
  readonly whenTaken?: GameGroup;
  /** The games in which it was offered, and never taken. Absent if there were none. */
  readonly whenPassed?: GameGroup;
}

interface GroupTotals {
  games: number;
  /** Of the games that ended well. */
  readonly values: Moments;
}

export interface ChoiceTotals {
  readonly name: Pick<MoveChoice, 'action' | 'label' | 'side'>;
  offered: number;
  taken: number;
  readonly whenTaken: GroupTotals;
  readonly whenPassed: GroupTotals;
}

type Choices = Map<string, ChoiceTotals>;

function totalsOf(choices: Choices, name: ChoiceTotals['name']): ChoiceTotals {
  const key = `${name.side} ${name.action.length} ${name.action}${name.label}`;
  const noGames = (): GroupTotals => ({ games: 0, values: noMoments() });
  if (!choices.has(key)) choices.set(key, { name, offered: 0, taken: 0, whenTaken: noGames(), whenPassed: noGames() });
  return choices.get(key) as ChoiceTotals;
}

export function mergeChoices(into: Choices, other: Choices): void {
  for (const part of other.values()) {
    const totals = totalsOf(into, part.name);
    totals.offered += part.offered;
    totals.taken += part.taken;
    for (const group of ['whenTaken', 'whenPassed'] as const) {
      totals[group].games += part[group].games;
      mergeMoments(totals[group].values, part[group].values);
    }
  }
}

/** Gives each name of a move a number, its slot. */
interface MoveSlots {
  readonly names: readonly ChoiceTotals['name'][];
  slotOf(move: number, mover: number): number;
  slotNamed(move: number, side: number, label: string): number;
}

/** Counts the offers of one game at a time. */
export class ChoiceCounter {
  private readonly game = new Map<number, { offered: number; taken: number }>();
  private offers: number[] = [];

  constructor(
    private readonly env: Environment,
    private readonly counter: MoveSlots,
  ) {}

  startGame(): void {
    this.game.clear();
  }

  /** Finds the legal moves. It leaves the dice where they were, so the game goes as it would unobserved. */
  beforeTurn(): void {
    const { env, counter } = this;
    const { position } = env.random;
    env.offer();
    let sides: number[][];
    if (env.mover === BOTH) {
      const { mine, theirs } = roundIn(env.rules, env.state()) as Round;
      sides = [mine, theirs].map((items, side) =>
        items.map(({ label }) => counter.slotNamed(env.moves[0], side === 0 ? PLAYER : OPPONENT, label)),
      );
    } else {
      if (env.count > 1) env.keepLegal();
      sides = [env.moves.slice(0, env.count).map((move) => counter.slotOf(move, env.mover))];
    }
    env.random.position = position;
    this.offers = sides.map((slots) => [...new Set(slots)]).flatMap((slots) => (slots.length > 1 ? slots : []));
  }

  afterTurn(played: readonly number[]): void {
    for (const slot of this.offers) {
      const counts = this.game.get(slot) ?? { offered: 0, taken: 0 };
      counts.offered++;
      if (played.includes(slot)) counts.taken++;
      this.game.set(slot, counts);
    }
  }

  /** `value` is that of a game that ended well. The game stands for `times` games. */
  endGame(value: number | undefined, times: number, choices: Choices): void {
    for (const [slot, { offered, taken }] of this.game) {
      const totals = totalsOf(choices, this.counter.names[slot]);
      totals.offered += offered * times;
      totals.taken += taken * times;
      const group = taken > 0 ? totals.whenTaken : totals.whenPassed;
      group.games += times;
      if (value !== undefined) addValue(group.values, value, times);
    }
  }
}

/** The most readily taken first. */
export function summariseChoices(choices: Choices, isChance: boolean, hadLuck: boolean): MoveChoice[] {
  const groupOf = ({ games, values }: GroupTotals): GameGroup => ({
    games,
    success: hadLuck ? estimateShare(values.count, games) : exactly(values.count / games),
    ...(!isChance && values.count > 0 && { whenSuccessful: hadLuck ? estimateMean(values) : exactly(values.least) }),
  });
  return [...choices]
    .sort(([a, one], [b, other]) => other.taken / other.offered - one.taken / one.offered || (a < b ? -1 : 1))
    .map(([, { name, offered, taken, whenTaken, whenPassed }]) => ({
      ...name,
      offered,
      taken,
      ...(whenTaken.games > 0 && { whenTaken: groupOf(whenTaken) }),
      ...(whenPassed.games > 0 && { whenPassed: groupOf(whenPassed) }),
    }));
}
