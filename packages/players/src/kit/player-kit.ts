import type { GameSpec, State } from '@turnwise/core';
import { Purpose, rulesOf } from '@turnwise/core/internal';
import { CycleBreaker, type Ranking, seedOf } from '../learn/cycle-breaker';
import { Payoff } from '../learn/payoff';
import { type GameProfile, profileOf } from '../learn/profile';
import { readOptions, SamplingBudget, type SamplingOptions } from '../simulate/budget';
import { Environment, NO_MOVE } from '../simulate/environment';
import { type Decision, type Player, strategyOf } from '../simulate/key-policy';

/** Ranks the moves of the current state. It gives undefined if a limit came before it knew any. */
export type Ranker = (budget: SamplingBudget) => Ranking | undefined;

/** What sets one player apart. */
export interface PlayerSetup {
  /** For error messages. */
  readonly name?: string;
  /** The names of any further options that it takes. */
  readonly ownOptions?: readonly string[];
  /** That of an earlier kit. By default some random games are played to find it. */
  readonly profile?: GameProfile;
}

/** The share of `timeLimit` that is given to thought. The rest is for winding up. */
const THINKING_TIME = 0.9;
/** The opaque values of past decisions are forgotten once they take this many bytes. */
const OPAQUE_BYTES = 2 ** 24;

/** All that one player needs: a sampler of its own, the stakes as a number, its seed and its limits. */
export class PlayerKit<S = State> {
  /** Plays moves with sampled dice. */
  readonly env: Environment;
  /** The stakes as a number that the player wants high. */
  readonly payoff: Payoff;
  /** The sizes of things in this game. */
  readonly profile: GameProfile;
  /** The option, or its default. */
  readonly seed: number;
  /** The option, or its default. */
  readonly maxTurns: number;
  /** Begins a game in `env`. It returns the ending if the game is over at once, and otherwise 0. */
  readonly open: () => number;
  private readonly limits: SamplingOptions;
  /** Each drops the opaque values of past decisions, or the keys that name them. */
  private readonly forgetters: (() => void)[] = [];

  /**
   * @param spec The game's rules.
   * @param options The seed, and the limits of each decision. They are checked.
   * @param setup What sets this player apart.
   */
  constructor(spec: GameSpec<S>, options: SamplingOptions<NoInfer<S>> = {}, setup: PlayerSetup = {}) {
    const { name = 'This player', ownOptions = [], profile } = setup;
    ({ seed: this.seed, maxTurns: this.maxTurns } = readOptions(options as SamplingOptions, ownOptions));
    const { from, timeLimit } = options as SamplingOptions;
    this.limits = { ...(options as SamplingOptions), timeLimit: timeLimit && THINKING_TIME * timeLimit };
    this.env = new Environment(rulesOf(spec, name));
    this.open = this.env.opener(from);
    this.profile = profile ?? profileOf(this.env, this.open, { ...options, seed: this.seed, maxTurns: this.maxTurns });
    // The earlier kit has put the rules through the checker, and a decision has no time for that.
    if (profile) this.env.checker.sampleAnew(0);
    this.payoff = new Payoff(this.env.rules.stakes, this.profile);
  }

  /**
   * Makes a strategy. `decide` is called with `env` in the state, and with a new budget. The dice are seeded by the
   * state, so the strategy is pure, and they are never those of the game. `runs` is `simulate`'s default for it.
   */
  strategy(decide: (budget: SamplingBudget) => Decision, runs?: number): Player<S> {
    if (this.env.rules.opaque) this.forgetters.push(this.env.rules.opaque.checkpoint());
    return strategyOf(this.env, (key) => decide(this.begin(key)), runs) as Player<S>;
  }

  /**
   * Goes to the state with this key, seeds the dice by it, and returns the budget of one decision. In a game with
   * `opaque` fields it may rewrite the key, and then no key from an earlier decision is valid.
   */
  begin(key: Int32Array): SamplingBudget {
    if ((this.env.rules.opaque?.bytes ?? 0) > OPAQUE_BYTES) this.forgetOpaqueValues(key);
    this.env.goTo(key, 0);
    this.env.random.start(this.seed, Purpose.thinking, seedOf(this.env, key));
    return new SamplingBudget(this.env.rules, this.limits);
  }

  /**
   * Decides by a ranking: for its favourite, unless favourites would go round a cycle for ever. To find that out it may
   * rank further states, under the same budget. Rankings are kept for later decisions, unless `remembers` is false.
   * A caller that has ranked the current state already may pass that as `known`.
   */
  greedy(rank: Ranker, remembers = true): (budget: SamplingBudget, known?: Ranking) => Decision {
    const { env, payoff, profile, seed } = this;
    let current: SamplingBudget | undefined;
    const rankInTime = () => (current && !current.isOutOfTime ? rank(current) : undefined);
    const cycleBreaker = new CycleBreaker(env, rankInTime, payoff, profile, seed, {
      dives: true,
      isOutOfTime: () => current?.timeLeft === 0,
    });
    this.forgetters.push(() => {
      cycleBreaker.forgetRankings();
      cycleBreaker.forgetOutcomes();
    });
    return (budget, known) => {
      if (!remembers || current?.isOutOfTime) cycleBreaker.forgetRankings();
      current = budget;
      const key = env.here.slice();
      const ranking = cycleBreaker.rankingAt(key, known);
      return ranking ? (ranking.mixes ?? cycleBreaker.choose(key)) : NO_MOVE;
    };
  }

  /** Finishes the game at random from the current state, which lies `depth` turns in, and returns the payoff. */
  playOut(budget: SamplingBudget, depth = 0): number {
    const { env, payoff } = this;
    const ending = env.playOut(this.maxTurns - depth, budget);
    return payoff.after(env.cost, env.gain, ending === 0 ? payoff.endless : payoff.endings[ending]);
  }

  private forgetOpaqueValues(key: Int32Array): void {
    const state = this.env.codec.decode(key, 0);
    for (const forget of this.forgetters) forget();
    this.env.codec.encode(state, key, 0);
  }
}
