// A solver written to be plainly right, and slow. It shares nothing with the engines but the meaning of a turn, and the stakes.

import type { Ending, Outcome, State, UnsolvableReason } from '@turnwise/core';
import {
  costOf,
  isOpponentTurn,
  offeredMoves,
  openingsOf,
  outcomesOf,
  type Rules,
  roundIn,
  type Stakes,
  stateText,
} from '@turnwise/core/internal';

/** A state and its moves. The first position comes before the opening, and has no state. */
export interface ListedState {
  readonly state: State | undefined;
  opponent: boolean;
  /** In a round: how many items the opponent has. The moves are the pairs, row after row. */
  columns?: number;
  moves: ListedMove[];
}

interface ListedMove {
  readonly action: string;
  readonly index: number;
  readonly cost: number;
  readonly branches: readonly { readonly to: number | Ending; readonly probability: number; readonly gain: number }[];
}

/** What the reference solver says of a game. */
export type Answer = { readonly value: number } | { readonly reason: UnsolvableReason };

/** Lists every reachable state. */
export function unfold(rules: Rules): ListedState[] {
  const positions: ListedState[] = [{ state: undefined, opponent: false, moves: [] }];
  const numbers = new Map<string, number>();
  const branchOf = ({ state, ending, probability, gain }: Outcome) => {
    if (ending) return { to: ending, probability, gain };
    const key = stateText(state, rules.opaque);
    if (!numbers.has(key)) numbers.set(key, positions.push({ state, opponent: false, moves: [] }) - 1);
    return { to: numbers.get(key) as number, probability, gain };
  };

  positions[0].moves = [{ action: '', index: 0, cost: 0, branches: openingsOf(rules, undefined).map(branchOf) }];
  for (const position of positions) {
    const { state } = position;
    if (!state) continue;
    position.opponent = isOpponentTurn(rules, state);
    position.columns = roundIn(rules, state)?.theirs.length;
    for (const move of offeredMoves(rules, state)) {
      const branches = Array.from(outcomesOf(rules, state, move), branchOf);
      const { action, index } = move;
      if (branches.length > 0) position.moves.push({ action: action.name, index, cost: costOf(move, state), branches });
    }
  }
  return positions;
}

/** The answer, or undefined if the values converge too slowly for this method. A game with rounds must bring its own. */
export function answerOf(
  positions: readonly ListedState[],
  stakes: Stakes,
  values = valuesOf(positions, stakes),
): Answer | undefined {
  const value = values?.[0];
  if (value === undefined) return undefined;
  if (Number.isFinite(value)) return { value };
  const anyone = () => true;
  if (!progressing(positions, stakes, anyone, false)[0]) return { reason: 'no-win' };
  return { reason: progressing(positions, stakes, anyone, true)[0] ? 'no-certain-win' : 'no-forced-win' };
}

/** Stands for "not finished yet" until a way out is found. */
const HUGE = 1e30;
const MAX_SWEEPS = 20_000;
const MAX_STEPS = 5_000_000;

/**
 * Each position's value in the objective's terms, by applying "a value is that of the best move" until nothing changes.
 * It starts from the worst, so that going round in circles never looks good. Undefined if the values converge too slowly. It knows no rounds.
 */
export function valuesOf(positions: readonly ListedState[], stakes: Stakes): number[] | undefined {
  const safe = certainToSucceed(positions, stakes);
  const losses = safe.map((isSafe) => Math.min(stakes.worst, isSafe ? HUGE : Infinity));
  const lossAt = (to: number | Ending) => (typeof to === 'number' ? losses[to] : stakes.endings[to]);
  const lossOf = ({ cost, branches }: ListedMove) =>
    branches.reduce(
      (sum, { to, probability, gain }) => sum + probability * (lossAt(to) + stakes.loss(0, gain)),
      stakes.loss(cost, 0),
    );

  for (let sweep = 0; sweep < Math.min(MAX_SWEEPS, MAX_STEPS / positions.length); sweep++) {
    let changed = false;
    for (let at = positions.length - 1; at >= 0; at--) {
      const { opponent, moves } = positions[at];
      if (losses[at] === Infinity || moves.length === 0) continue;
      const loss = moves.map(lossOf).reduce((a, b) => (opponent ? Math.max(a, b) : Math.min(a, b)));
      changed ||= losses[at] - loss > 1e-15 * Math.abs(loss);
      losses[at] = Math.min(losses[at], loss);
    }
    if (changed) continue;
    if (losses.some((loss) => loss > Number.MAX_SAFE_INTEGER && loss < Infinity)) return undefined;
    return losses.map((loss) => stakes.worth(loss));
  }
}

/** Strikes out the positions that cannot get on without a risk of reaching one that is struck out, until none is left. */
export function certainToSucceed(positions: readonly ListedState[], stakes: Stakes): boolean[] {
  for (let safe = positions.map(() => true); ; ) {
    const isSafe = ({ branches }: ListedMove) =>
      branches.every(({ to }) => (typeof to === 'number' ? safe[to] : stakes.isSuccess(to)));
    const next = progressing(positions, stakes, isSafe, true);
    if (next.every((stays, at) => stays === safe[at])) return safe;
    safe = next;
  }
}

/** The positions from which allowed moves have some chance of success. */
function progressing(
  positions: readonly ListedState[],
  stakes: Stakes,
  allowed: (move: ListedMove) => boolean,
  opponentResists: boolean,
): boolean[] {
  const reached = positions.map(() => false);
  const helps = (move: ListedMove) =>
    move.branches.some(({ to }) => (typeof to === 'number' ? reached[to] : stakes.isSuccess(to)));
  for (let grew = true; grew; ) {
    grew = false;
    for (let at = positions.length - 1; at >= 0; at--) {
      const { opponent, moves, columns = opponent ? moves.length : 1 } = positions[at];
      // Against each of the opponent's items, some allowed item of the player's must help.
      const rowOf = (pair: number) => moves.slice(pair - (pair % columns), pair - (pair % columns) + columns);
      const answered = new Set(
        moves.flatMap((move, pair) => (helps(move) && rowOf(pair).every(allowed) ? pair % columns : [])),
      );
      if (reached[at] || answered.size < (opponentResists ? columns : 1)) continue;
      reached[at] = grew = true;
    }
  }
  return reached;
}
