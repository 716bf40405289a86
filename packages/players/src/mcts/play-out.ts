import type { Clock } from '@turnwise/core/internal';
import type { Payoff } from '../learn/payoff';
import type { Environment } from '../simulate/environment';

/** Finishes games at random. */
export class PlayOut {
  constructor(
    private readonly env: Environment,
    private readonly payoff: Payoff,
    private readonly maxTurns: number,
  ) {}

  /** The payoff of one game from the current state, which lies `depth` turns in. */
  from(depth: number, clock: Clock): number {
    const { env, payoff } = this;
    let [ending, cost, gain] = [0, 0, 0];
    for (let turn = depth; ending === 0 && turn < this.maxTurns; turn++) {
      clock.tick(1);
      env.offer();
      ending = env.playAtRandom();
      cost += env.cost;
      gain += env.gain;
      if (ending === 0) env.advance();
    }
    return payoff.after(cost, gain, ending === 0 ? payoff.endless : payoff.endings[ending]);
  }
}
