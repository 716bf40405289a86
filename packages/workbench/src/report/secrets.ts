// Best play in a game with a `view`, in words: by what a side knows, and beside the same game face up.
import {
  type GameSpec,
  type Past,
  type Policy,
  type Result,
  type SolveOptions,
  type State,
  showPath,
  showValue,
  solve,
} from '@turnwise/core';
import {
  commit,
  fewOutcomes,
  optimumOf,
  showMix,
  showWorth,
  sidesIn,
  someOpenings,
  stateText,
} from '@turnwise/core/internal';
import { BlindGame } from '../blind-game';

/** What a side plays where it knows this much. The texts hold users' labels. */
export interface KnownChoice {
  readonly side: 'player' | 'opponent';
  readonly knows: string;
  readonly plays: string;
}

/** Only the likeliest histories of each turn are followed. */
const BREADTH = 100;
/** A share below this is what regret minimisation has left of its early steps. */
const RARE = 1e-4;
const MOST_TURNS = 30;

/** A policy's first choices, turn by turn. Where a turn has too many, the likeliest are kept. */
export function choicesByKnowledge(spec: GameSpec, policy: Policy, most: number, from?: State) {
  const game = new BlindGame(spec);
  const choices: KnownChoice[] = [];
  let layer = someOpenings(game.rules, from).map((open) => ({ position: game.open(open), chance: open.probability }));
  let isWhole = true;
  for (let turn = 0; turn < MOST_TURNS && layer.length > 0 && choices.length < most; turn++) {
    layer = layer.filter(({ position }) => !position.ending).sort((a, b) => b.chance - a.chance);
    if (layer.splice(BREADTH).length > 0) isWhole = false;
    const found = new Map<string, KnownChoice & { chance: number }>();
    layer = layer.flatMap(({ position, chance }) => {
      const offers = game.choices(position);
      const [mine, theirs = [undefined]] = sidesIn(game.rules).map((side) => {
        if (offers[side].length === 0) return [undefined];
        const mix = game.mixOf(policy, position, side).filter(({ probability }) => probability >= RARE);
        const knows = showKnowledge(game, position.pasts[side], game.viewFor(position, side));
        const sum = chance + (found.get(side + knows)?.chance ?? 0);
        if (offers[side].length > 1)
          found.set(side + knows, {
            side: side === 0 ? 'player' : 'opponent',
            knows,
            plays: showMix(mix),
            chance: sum,
          });
        return mix;
      });
      const pairs = mine.flatMap((one) => theirs.flatMap((other) => (one || other ? [[one, other]] : [])));
      return pairs.flatMap((pair) =>
        (fewOutcomes(spec, position.state, game.moveOf(pair)) ?? []).map((step) => ({
          position: game.after(position, pair, step),
          chance: pair.reduce((product, choice) => product * (choice?.probability ?? 1), chance * step.probability),
        })),
      );
    });
    const likeliest = [...found.values()].sort((a, b) => b.chance - a.chance);
    if (likeliest.splice(most - choices.length).length > 0) isWhole = false;
    choices.push(
      ...likeliest.sort(
        (a, b) => b.side.localeCompare(a.side) || a.knows.localeCompare(b.knows, 'en', { numeric: true }),
      ),
    );
  }
  return {
    choices: choices.map(({ side, knows, plays }) => ({ side, knows, plays })),
    isWhole: isWhole && layer.every(({ position }) => position.ending),
  };
}

/** Each view as the game's `render` has it, if that is one line, or else by what is new in it. The side's moves lie between. */
function showKnowledge({ rules }: BlindGame, past: Past, view: State): string {
  const moments: Past = [...past, { view }];
  const rendered = rules.spec.render?.(view);
  const words = moments.flatMap(({ view: seen, move }, at) => {
    const before = moments[at - 1]?.view ?? rules.start;
    const news =
      rendered === undefined || rendered.includes('\n')
        ? commit(rules, before, seen)
            .changes.map(({ path, value }) => `${showPath(path)} ${value === undefined ? 'gone' : showValue(value)}`)
            .join(', ')
        : rules.spec.render?.(seen);
    const isNew = at === 0 || stateText(seen, rules.opaque) !== stateText(before, rules.opaque);
    return [(isNew && news) || (at === 0 ? 'start' : ''), move ? `[${move.label}]` : ''].filter(Boolean);
  });
  return words.join(' → ');
}

/** Solves the game face up, and says what difference the secrets make. Empty if that is not known. */
export function showSecretWorth(spec: GameSpec, result: Result, options: SolveOptions): string {
  const hidden =
    result.status === 'stopped' && result.reason === 'tolerance'
      ? (result.bestValue + result.provenBound) / 2
      : result.value;
  if (result.status === 'stopped' && hidden === undefined) return '';
  const open = solve(spec, { ...options, faceUp: true });
  if (open.status === 'stopped') return '';
  if (open.value === undefined) return hidden === undefined ? '' : 'Face up, no play is sure to succeed.';
  const fact = `Face up, ${optimumOf(spec)} is ${showWorth(spec, open.value)}`;
  if (hidden === undefined) return `${fact}.`;
  const doubt = result.status === 'stopped' ? Math.abs(result.provenBound - result.bestValue) / 2 : 0;
  const difference = Math.abs(hidden - open.value);
  if (difference <= doubt + 1e-9 * Math.max(1, Math.abs(hidden)))
    return `${fact} too${doubt > 0 ? ', to within the gap' : ''}.`;
  const gains = hidden > open.value === (spec.objective === 'maxScore' || spec.objective === 'winChance');
  const amount = `${doubt > 0 ? 'about ' : ''}${showWorth(spec, doubt > 0 ? Number(difference.toPrecision(3)) : difference)}`;
  return `${fact}, so what is hidden ${gains ? 'is worth' : 'costs the player'} ${amount}${gains ? ' to the player' : ''}.`;
}
