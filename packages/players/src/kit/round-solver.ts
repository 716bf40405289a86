import { BOTH, Ledger, MatrixGame, Memory } from '@turnwise/core/internal';
import { type Ranking, rankingOf } from '../learn/cycle-breaker';
import type { RoundMixes } from '../simulate/mixes';

/** Finds the Nash equilibrium of one round. */
export class RoundSolver {
  private readonly game = new MatrixGame({ memory: new Memory(new Ledger(undefined)), tick() {} });

  /** Returns the round's value. `payoffs` are the player's, for each of `count` pairs, row after row. */
  solve(payoffs: ArrayLike<number>, count: number, columns: number): number {
    const losses = this.game.resize(count / columns, columns);
    for (let pair = 0; pair < count; pair++) losses[pair] = -payoffs[pair];
    return -this.game.solve();
  }

  /** The mixes that earn the last value. */
  mixes(): RoundMixes {
    const { shares, rows, columns } = this.game;
    return { mine: [...shares.subarray(0, rows)], theirs: [...shares.subarray(rows, rows + columns)] };
  }
}

/** Ranks the player's items by what they earn against the opponent's mix. `moves` and `payoffs` list the pairs. */
export function roundRanking(moves: readonly number[], payoffs: ArrayLike<number>, mixes: RoundMixes): Ranking {
  const { mine, theirs } = mixes;
  const [likeliest, reply] = [mine, theirs].map((mix) => mix.indexOf(Math.max(...mix)));
  const choices = mine.map((_, row) => ({
    move: moves[row * theirs.length + reply],
    value: theirs.reduce((sum, share, at) => (share > 0 ? sum + share * payoffs[row * theirs.length + at] : sum), 0),
  }));
  return { ...rankingOf(BOTH, choices[likeliest].move, choices), mixes };
}
