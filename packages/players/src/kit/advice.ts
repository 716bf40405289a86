import type { Move, Round } from '@turnwise/core';
import { describeMove, itemIndexOf, moveWithId, roundIn } from '@turnwise/core/internal';
import type { Ranking } from '../learn/cycle-breaker';
import { signOf } from '../learn/payoff';
import type { Environment } from '../simulate/environment';

/** A legal move and what it is worth. In a round it is one of the player's items, against the opponent's mix. */
export interface AdvisedMove extends Move {
  /**
   * The player's cost, score or chance from here on, if the move is made. Certain failure is ±Infinity. It is NaN where
   * the search never tried the move, or went by a `guess` under `'winChance'`, which ranks moves but is no chance.
   */
  readonly value: number;
  /** Whether that is the proven value under best play. Otherwise it is an estimate, or rests on a hint. */
  readonly proven: boolean;
  /** In a round: how often to pick this item. */
  readonly probability?: number;
}

/** A ranking of the current state, for people. `worthOf` turns a payoff into the objective's units. */
export function adviceFrom(
  env: Environment,
  { mover, choices, mixes }: Ranking,
  worthOf: (payoff: number) => number,
  proven = false,
): AdvisedMove[] {
  const { rules } = env;
  const state = env.state();
  const round = mixes && (roundIn(rules, state) as Round);
  return choices.map(({ move, value, isUntried }) => {
    const advised = {
      ...describeMove(moveWithId(rules, state, move), state),
      value: isUntried ? NaN : worthOf(signOf(mover) * value),
      proven,
    };
    if (!mixes || !round) return advised;
    const row = Math.floor(itemIndexOf(rules, move) / round.theirs.length);
    return { ...advised, ...round.mine[row], probability: mixes.mine[row] };
  });
}
