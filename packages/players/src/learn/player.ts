import type { GameSpec, Move, State } from '@turnwise/core';
import { rulesOf } from '@turnwise/core/internal';
import { Environment } from '../simulate/environment';
import { strategyOf } from '../simulate/key-policy';
import { CycleBreaker } from './cycle-breaker';
import { Inputs } from './inputs';
import { Lookahead } from './lookahead';
import { Network, type Weights } from './network';
import { Payoff } from './payoff';
import type { GameProfile } from './profile';

/** Samples of each move in real play: at least, and at most where moves are close. */
const LEAST_SAMPLES = 8;
const MOST_SAMPLES = 64;

/** All that a learned player knows, as data that can be sent to another thread. */
export interface LearnedModel extends Weights {
  readonly seed: number;
  readonly profile: GameProfile;
  /** As a `LearnedPlayer` has them. */
  games: number;
  isImproving: boolean;
  /** Rises whenever training may have changed the rest. */
  revision: number;
}

const models = new WeakMap<object, LearnedModel>();

/** Plays by a model. It has an environment of its own, so it can be asked in the middle of a practice game. */
export class Actor {
  readonly env: Environment;
  readonly cycleBreaker: CycleBreaker;
  private readonly lookahead: Lookahead;

  constructor(spec: GameSpec, model: LearnedModel) {
    const { profile, seed } = model;
    const env = new Environment(rulesOf(spec));
    const { rules } = env;
    const payoff = new Payoff(rules.stakes, profile);
    const network = new Network(new Inputs(rules, profile), payoff.isShare, model);
    const lookahead = new Lookahead(env, network, payoff, profile.trends);
    const rank = () => {
      env.offer();
      return env.count === 1 ? lookahead.rank(1, 1) : lookahead.rank(LEAST_SAMPLES, MOST_SAMPLES);
    };
    this.env = env;
    this.lookahead = lookahead;
    this.cycleBreaker = new CycleBreaker(env, rank, payoff, profile, seed);
  }

  /** Outcomes played so far: the measure of work. */
  get samples(): number {
    return this.lookahead.samples + this.cycleBreaker.samples;
  }
}

/** The player shares nothing with its trainer but the model, so it can be measured during training. */
export function playerWith(spec: GameSpec, model: LearnedModel): (state: State) => Move | undefined {
  const { env, cycleBreaker } = new Actor(spec, model);
  let { revision } = model;
  const player = strategyOf(env, (key) => {
    if (revision !== model.revision) {
      cycleBreaker.forgetRankings();
      cycleBreaker.forgetOutcomes();
      revision = model.revision;
    }
    return cycleBreaker.choose(key);
  });
  models.set(player, model);
  return player;
}

/** Undefined unless the strategy is a learned player. */
export function modelOf(strategy: object): LearnedModel | undefined {
  return models.get(strategy);
}
