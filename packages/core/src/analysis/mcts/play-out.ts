import type { Clock } from '../../search/clock';
import type { Payoff } from '../learn/payoff';
import type { Arena } from '../simulate/arena';
import { Pacer } from '../simulate/pacer';
import { Sprint, Totals } from '../simulate/sprint';

/** Finishes games at random. */
export class PlayOut {
  private readonly pacer: Pacer;
  private readonly sprint: Sprint;
  private readonly totals = new Totals();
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
    this.pacer = new Pacer(arena.referee, (isHurried) => this.play(isHurried));
    this.sprint = new Sprint(arena);
  }

  /** The payoff of one game from the state in hand, which lies `depth` turns in. */
  from(depth: number, clock: Clock): number {
    this.key.set(this.arena.here);
    this.position = this.arena.luck.position;
    this.turns = this.maxTurns - depth;
    this.clock = clock;
    return this.pacer.play();
  }

  private play(isHurried: boolean): number {
    const { arena, payoff, totals } = this;
    arena.goTo(this.key, 0);
    arena.luck.position = this.position;
    totals.start(0);
    const ending = isHurried ? this.sprint.play(totals, this.turns, this.clock) : this.playWithCare();
    return payoff.after(totals.cost, totals.gain, ending === 0 ? payoff.endless : payoff.endings[ending]);
  }

  private playWithCare(): number {
    const { arena, totals } = this;
    let ending = 0;
    while (ending === 0 && totals.turns < this.turns) {
      this.clock.tick(1);
      arena.offer();
      ending = arena.playAtRandom();
      totals.add(arena);
      if (ending === 0) arena.advance();
    }
    return ending;
  }
}
