import type { Clock } from '../../search/clock';
import type { Payoff } from '../learn/payoff';
import type { Arena } from '../simulate/arena';
import { Pacer } from '../simulate/pacer';

/** Finishes games at random. */
export class PlayOut {
  private readonly pacer: Pacer;
  /** Where the game in hand begins: its state, its place in the stream of luck, and the turns that it has left. */
  private readonly key: Int32Array;
  private position = 0;
  private turns = 0;
  private clock!: Clock;

  constructor(
    private readonly arena: Arena,
    private readonly payoff: Payoff,
    private readonly maxTurns: number,
  ) {
    this.key = arena.here.slice();
    this.pacer = new Pacer(arena, () => this.play());
  }

  /** The payoff of one game from the state in hand, which lies `depth` turns in. */
  from(depth: number, clock: Clock): number {
    this.key.set(this.arena.here);
    this.position = this.arena.luck.position;
    this.turns = this.maxTurns - depth;
    this.clock = clock;
    return this.pacer.play();
  }

  private play(): number {
    const { arena, payoff, clock } = this;
    arena.goTo(this.key, 0);
    arena.luck.position = this.position;
    let ending = 0;
    let cost = 0;
    let gain = 0;
    for (let turn = 0; ending === 0 && turn < this.turns; turn++) {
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
