import { type GameSpec, type Move, type State, type StopReason, TurnwiseError } from '@turnwise/core';
import { Purpose, rulesOf, validateCount } from '@turnwise/core/internal';
import { readOptions, SamplingBudget, type SamplingOptions, type SamplingProgress } from '../simulate/budget';
import { Environment } from '../simulate/environment';
import { refuseRounds } from '../simulate/key-policy';
import { Halfway, playsBetter } from './improvement';
import { Inputs } from './inputs';
import { Lookahead } from './lookahead';
import { initialWeights, Network } from './network';
import { Payoff } from './payoff';
import { Actor, type LearnedModel, playerWith } from './player';
import { profileOf } from './profile';
import { Trainer } from './trainer';

/** Training in flight. */
export interface LearnProgress<S = State> extends SamplingProgress {
  /** The share of the training that is behind it, from 0 to 1. */
  readonly done: number;
  /** The player as it is at this moment. To draw a learning curve, `simulate` it before returning. */
  readonly player: (state: S) => Move | undefined;
}

/** Options of {@link learn}. */
export interface LearnOptions<S = State> extends SamplingOptions<S, LearnProgress<S>> {
  /**
   * How many games to practise. With only a `timeLimit`, training fills that time, and so does not repeat exactly.
   * With neither, it is 20,000 games, or fewer where they are long.
   */
  readonly games?: number;
}

/** A strategy that {@link learn} taught itself. It plays for whichever side is to move. */
export interface LearnedPlayer<S = State> {
  /** Its move. Undefined where the game is over or no move is legal. */
  (state: S): Move | undefined;
  /** How many games it practised. */
  readonly games: number;
  /**
   * Whether it was still learning when it stopped: it plays clearly better than it did after half of its practice, or a
   * limit cut that test short. More `games` would then make it stronger, so a measurement of it understates the game.
   */
  readonly isImproving: boolean;
  /** The limit that ended its training, if one did. */
  readonly reason: StopReason | undefined;
}

const DEFAULT_GAMES = 20_000;
const DEFAULT_SAMPLES = 10_000_000;
/** The test of whether it is still improving may take this share of the practice's work, or at least so many samples. */
const TRIAL_SHARE = 0.1;
const LEAST_TRIAL = 200_000;

/**
 * Teaches itself to play from the rules alone, by temporal-difference learning on a small network. The player is good
 * at best, and never proven: measure it with `simulate` or `evaluate`. It never sees the dice that a game will roll.
 *
 * @param spec The game's rules.
 * @param options How long to practise, the seed, and the limits.
 * @example
 * ```ts
 * const player = learn(spec, { games: 20_000, seed: 1 });
 * simulate(spec, player).mean;
 * ```
 */
export function learn<S>(spec: GameSpec<S>, options: LearnOptions<NoInfer<S>> = {}): LearnedPlayer<S> {
  refuseRounds('learn', rulesOf(spec, 'learn'));
  return train(spec, options, DEFAULT_SAMPLES);
}

/** The same, with a default of so many `samples`. It learns the values of rounds too, though its player does not mix. */
export function train<S>(spec: GameSpec<S>, options: LearnOptions<NoInfer<S>>, samples: number): LearnedPlayer<S> {
  const { seed, maxTurns } = readOptions(options as LearnOptions, ['games']);
  const { games, timeLimit = Infinity, from } = options as LearnOptions;
  if (games !== undefined) validateCount('games', games, 1);
  const rules = rulesOf(spec, 'learn');
  if (rules.opaque)
    throw new TurnwiseError(
      `learn cannot look inside the opaque field ${rules.opaque.tables[0].name}. Use bot, and give the spec a guess.`,
    );
  let done = 0;
  const budget = new SamplingBudget(rules, options as LearnOptions, () => ({ done, player }));
  const env = new Environment(rules);
  const open = env.opener(from);

  const profile = profileOf(env, open, { ...options, seed, maxTurns });
  const inputs = new Inputs(rules, profile);
  env.random.start(seed, Purpose.training, -1);
  const model: LearnedModel = {
    seed,
    profile,
    games: 0,
    isImproving: true,
    revision: 0,
    ...initialWeights(inputs, env.random, budget.ledger),
  };
  const player = playerWith(spec as GameSpec, model);

  const payoff = new Payoff(rules.stakes, profile);
  const network = new Network(inputs, payoff.isShare, model);
  const lookahead = new Lookahead(env, network, payoff, profile.trends);
  const actor = new Actor(spec as GameSpec, model);
  const shareDone = (): number => {
    if (games !== undefined) return budget.games / games;
    if (timeLimit < Infinity) return budget.clock.elapsed / (timeLimit * (1 - 2 * TRIAL_SHARE));
    return Math.max(budget.games / DEFAULT_GAMES, (lookahead.samples + actor.samples) / samples);
  };
  const stop = budget.attempt(() => {
    const trainer = new Trainer(env, network, lookahead, payoff, budget, model, actor.cycleBreaker);
    budget.ledger.charge(model.weights.byteLength);
    const halfway = new Halfway(model);
    for (; done < 1; budget.games++, done = shareDone()) {
      budget.clock.tick(1);
      halfway.follow(done);
      env.random.start(seed, Purpose.training, budget.games);
      if (open() === 0) trainer.playGame(maxTurns, 1 - done);
    }
    done = 1;
    const earlier = new Lookahead(env, new Network(inputs, payoff.isShare, halfway), payoff, profile.trends);
    const trial = { env, open, payoff, clock: budget.clock, seed, maxTurns };
    model.isImproving = playsBetter(trial, lookahead, earlier, Math.max(LEAST_TRIAL, TRIAL_SHARE * lookahead.samples));
  });
  const reason = stop === 'time' && games === undefined ? undefined : stop;
  model.games = budget.games;
  return Object.assign(player, { games: model.games, isImproving: model.isImproving, reason }) as LearnedPlayer<S>;
}
