import type { MatrixShape, Side } from '@turnwise/numerics';
import type { State } from '../../../spec/game-spec';
import { offeredMoves } from '../../../spec/interpreter';
import type { SearchProblem } from '../../problem';
import { effectOf, isSameEffect } from '../symmetric-move';

/** A state in which a round is due. */
export interface RoundAt extends MatrixShape {
  readonly state: State;
}

/**
 * Carries a mix from a stored state over to a symmetric one, whose items may come in another order. Each item that is
 * played gets a counterpart, such that every reply in the real state does to those what some one reply did in the stored state.
 */
export function symmetricMix(
  problem: SearchProblem,
  side: Side,
  shares: number[],
  stored: RoundAt,
  real: RoundAt,
): number[] | undefined {
  const [before, after] = [stored, real].map((round) => effectsBy(problem, side, round));
  const played = [...shares.keys()].filter((item) => shares[item] > 0);

  /** `matches` lists, for each reply in the real state, the stored replies that it may stand for. */
  const place = (count: number, matches: number[][]): number[] | undefined => {
    if (count === played.length) return after.map(() => 0);
    const wanted = before[played[count]];
    for (const [item, effects] of after.entries()) {
      const left = matches.map((replies, reply) =>
        replies.filter((old) => isSameEffect(problem, wanted[old], effects[reply])),
      );
      const mix = left.every((replies) => replies.length > 0) ? place(count + 1, left) : undefined;
      if (mix) return mix.with(item, mix[item] + shares[played[count]]);
    }
  };
  return place(
    0,
    after[0].map(() => [...before[0].keys()]),
  );
}

/** What each of a side's items does against each reply. */
function effectsBy(problem: SearchProblem, side: Side, { state, rows, columns }: RoundAt) {
  const pairs = offeredMoves(problem.rules, state).map((move) => effectOf(problem, state, move));
  return side === 'mine'
    ? Array.from({ length: rows }, (_, row) => pairs.slice(row * columns, (row + 1) * columns))
    : Array.from({ length: columns }, (_, column) => pairs.filter((_, pair) => pair % columns === column));
}
