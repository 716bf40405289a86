import type { Observation, State } from '@turnwise/core';
import {
  actionOf,
  BOTH,
  type CheckedTurn,
  digitIn,
  generatedSampler,
  guard,
  interpretedSampler,
  itemIndexOf,
  OwnRecords,
  type Sampler,
  type SamplerJob,
} from '@turnwise/core/internal';
import type { Seat } from '@turnwise/numerics';
import type { Environment } from '../player';
import { sideJob } from '../simulate/side-job';

export type View = (state: State, side: Seat) => void;

/** Plays imagined moves with dice of the caller's choosing, and says what a side would see of them. */
export class Imagination {
  readonly job: SamplerJob;
  /** The key of the last view that was taken. */
  readonly seen: Int32Array;
  private readonly sampler: Sampler;

  /** `env` plays the game face up, and explains what goes wrong in a rule. */
  constructor(
    private readonly env: Environment,
    private readonly view: View,
    turn: CheckedTurn,
  ) {
    const { here } = env;
    // A generated sampler asks no more of its turn than the rules do.
    this.job = sideJob(env, turn as SamplerJob['turn']);
    this.sampler = generatedSampler(this.job, new OwnRecords()) ?? interpretedSampler(this.job);
    this.seen = here.slice();
  }

  /** The moves from a state that fit what a side did there: its own move, or else any of the other side's. */
  movesFitting(key: Int32Array, side: Seat, move: Observation['move']): number[] {
    const { env } = this;
    env.goTo(key, 0);
    env.offer();
    const isRound = env.mover === BOTH;
    if ((isRound || env.mover === side) !== (move !== undefined)) return [];
    return env.moves.slice(0, env.count).filter((id) => {
      const index = itemIndexOf(env.rules, id);
      const own = !isRound ? index : side === 0 ? Math.floor(index / env.columns) : index % env.columns;
      return !move || (actionOf(env.rules, id).name === move.action && own === (move.index ?? 0));
    });
  }

  /** Returns the ending, `REJECTED`, or 0 with the state in `job.next`. */
  play(key: Int32Array, move: number): number {
    try {
      this.job.here.set(key);
      this.sampler.load();
      return this.sampler.play(move);
    } catch (error) {
      this.env.goTo(key, 0);
      throw this.env.checker.explain(error, (slow) => slow.play(move));
    }
  }

  /** Takes a side's view of a state, which it may change. By default, of the one that the last move led to. */
  look(side: Seat, state = this.sampler.copy()): Int32Array {
    guard('view', () => this.view(state, side));
    this.job.codec.encode(state, this.seen, 0);
    return this.seen;
  }

  /** In how many digits the last view differs from another. */
  misses(view: Int32Array): number {
    let misses = 0;
    for (const digit of this.job.codec.digits) if (digitIn(view, 0, digit) !== digitIn(this.seen, 0, digit)) misses++;
    return misses;
  }
}
