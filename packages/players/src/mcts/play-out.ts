import type { Clock } from '@turnwise/core/internal';
import type { Payoff } from '../learn/payoff';
import type { Arena } from '../simulate/arena';

/** Finishes games at random. */
export class PlayOut {
  constructor(
    private readonly arena: Arena,
    private readonly payoff: Payoff,
    private readonly maxTurns: number,
  ) {}

  /** The payoff of one game from the state in hand, which lies `depth` turns in. */
  from(depth: number, clock: Clock): number {
    const { arena, payoff } = this;
    let [ending, cost, gain] = [0, 0, 0];
    for (let turn = depth; ending === 0 && turn < this.maxTurns; turn++) {
      clock.tick(1);
      arena.offer();
      ending = arena.playAtRandom();
      cost += arena.cost;
      gain += arena.gain;
      if (ending === 0) arena.advance();
    }
    return payoff.after(cost, gain, ending === 0 ? payoff.endless : payoff.endings[ending]);
  }
}
