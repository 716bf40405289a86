// TD(lambda) by self-play (Sutton 1988; Tesauro 1992), with epsilon-greedy exploration and experience replay (Lin 1992).
import type { SamplingBudget } from '../simulate/budget';
import type { Environment } from '../simulate/environment';
import { type CycleBreaker, hashOf } from './cycle-breaker';
import type { Lookahead } from './lookahead';
import type { Network } from './network';
import type { Payoff } from './payoff';
import type { LearnedModel } from './player';
import { noteTrends } from './progress-measures';
import { RESTART_STATES, RestartStates } from './restart-states';

/** The share of the next state's error that is passed back to the one before. */
const LAMBDA = 0.85;
/** Updates are drawn at random from this many of the latest states, because those of one game are correlated. */
const REPLAY_SIZE = 8192;
const UPDATES_PER_TURN = 2;
/** The learning rate, and the highest share of random moves. Both fall to 0 as training goes on. */
const FIRST_RATE = 0.02;
const FIRST_EPSILON = 0.4;
/** Outcomes of each move that practice looks at. */
const SAMPLES = 2;
/** A win from a state valued above this was expected, so that state is no restart state. */
const EXPECTED = 0.3;
/** Restarts stop if no game has succeeded after this share of the training. Low values then drive the exploration. */
const RESTART_PATIENCE = 0.25;
/** Survival earns credit if none of so many games has succeeded. Any sooner, it would teach a fighter to stall. */
const SURVIVAL_PATIENCE = 1500;
/** A game that is in one state so often may be in a cycle. Dice alone can repeat a state a few times. */
const SUSPECT_VISITS = 8;

/** Plays games against itself, and teaches the network what their states turned out to be worth. */
export class Trainer {
  private readonly keys: Int32Array;
  private readonly targets = new Float64Array(REPLAY_SIZE);
  /** For the current game: the network's estimate, and whether the best move was the one played. */
  private readonly estimates = new Float64Array(REPLAY_SIZE);
  private readonly followed = new Uint8Array(REPLAY_SIZE);
  private readonly restarts: RestartStates;
  /** For the current game, by a state's hash. */
  private readonly visits = new Map<number, number>();
  private hasSucceeded = false;
  private turns = 0;
  private creditsSurvival = false;
  private shortestLoss = Infinity;
  private longestLoss = 0;
  /** The running mean of the squared error. Errors are divided by its root, so one rate suits every game. */
  private meanSquaredError = 0.1;

  constructor(
    private readonly env: Environment,
    private readonly network: Network,
    private readonly lookahead: Lookahead,
    private readonly payoff: Payoff,
    private readonly budget: SamplingBudget,
    private readonly model: LearnedModel,
    private readonly cycleBreaker: CycleBreaker,
  ) {
    budget.ledger.charge(4 * (REPLAY_SIZE + RESTART_STATES) * env.codec.width);
    this.restarts = new RestartStates(env);
    this.keys = new Int32Array(REPLAY_SIZE * env.codec.width);
  }

  /**
   * Plays and learns from one game, from the current state or a restart state. `left` is the share of training to come.
   */
  playGame(maxTurns: number, left: number): void {
    const { env, lookahead, payoff } = this;
    const { random } = env;
    const first = this.turns;
    const isFutile = !this.hasSucceeded && left < 1 - RESTART_PATIENCE;
    this.creditsSurvival ||= !this.hasSucceeded && (isFutile || this.budget.games >= SURVIVAL_PATIENCE);
    const isWhole = isFutile || !this.restarts.maybeRestart();
    let ending = 0;
    let cost = 0;
    this.visits.clear();
    this.cycleBreaker.forgetRankings();
    // Epsilon varies by game: high ones explore, and low ones reach the end.
    const epsilon = FIRST_EPSILON * left * random.fraction();
    while (this.turns - first < maxTurns) {
      env.offer();
      this.budget.clock.tick(env.count + 1);
      this.model.revision++;
      const place = this.turns++ % REPLAY_SIZE;
      const best = this.unlessCycling(lookahead.choose(SAMPLES, SAMPLES));
      this.targets[place] = best < 0 ? payoff.failure : lookahead.worthOf(best, SAMPLES);
      if (best < 0) ending = env.stuck();
      else if (random.fraction() < epsilon) ending = env.playAtRandom();
      else ending = env.play(best);
      this.keys.set(env.here, place * env.codec.width);
      this.estimates[place] = lookahead.estimate;
      this.followed[place] = env.move === best ? 1 : 0;
      cost += env.cost;
      if (ending !== 0) break;
      if (noteTrends(env, this.model.profile.trends)) this.cycleBreaker.forgetOutcomes();
      env.advance();
    }
    this.model.profile.hasStalled ||= ending === 0;
    if (ending === 0) this.targets[(this.turns - 1) % REPLAY_SIZE] = payoff.endless;
    const succeeded = (ending === 0 ? payoff.endless : payoff.endings[ending]) > payoff.failure;
    this.hasSucceeded ||= succeeded;
    if (isWhole && succeeded) payoff.noteWin(cost);
    if (isWhole) this.restarts.noteWholeGame(succeeded);
    const before = isWhole ? 0 : this.restarts.turn;
    if (this.restarts.areNeeded && (succeeded || this.restarts.breaksRecord()))
      this.keepRestartStates(first, before, succeeded);
    if (this.creditsSurvival && ending !== 0 && !succeeded) this.creditSurvival(before + this.turns - first);
    this.passErrorsBack(first);
    this.replay((this.turns - first) * UPDATES_PER_TURN, FIRST_RATE * left);
  }

  /** The states of a cycle would bootstrap only from each other, so their targets come from the move that leaves it. */
  private unlessCycling(best: number): number {
    const { env, cycleBreaker, visits } = this;
    const hash = hashOf(env.here) >> 1;
    const count = (visits.get(hash) ?? 0) + 1;
    visits.set(hash, count);
    if (count < SUSPECT_VISITS) return best;
    const move = cycleBreaker.choose(env.here);
    this.budget.clock.tick(this.budget.clock.stride);
    this.model.profile.hasStalled ||= cycleBreaker.wasTrapped;
    return cycleBreaker.wasTrapped ? move : best;
  }

  /** Keeps the game's latest states, except those from which the network expected its success. */
  private keepRestartStates(first: number, before: number, succeeded: boolean): void {
    for (let turn = Math.max(first, this.turns - RESTART_STATES); turn < this.turns; turn++) {
      const place = turn % REPLAY_SIZE;
      const wasExpected = succeeded && this.payoff.isShare && this.estimates[place] > EXPECTED;
      if (!wasExpected) this.restarts.add(this.keys, place * this.env.codec.width, before + turn - first);
    }
  }

  /** Where nothing wins, a late defeat counts as part of a win. The credit fades as real wins come. */
  private creditSurvival(turns: number): void {
    const last = (this.turns - 1) % REPLAY_SIZE;
    this.longestLoss = Math.max(this.longestLoss, turns);
    this.shortestLoss = Math.min(this.shortestLoss, turns);
    const share = (turns - this.shortestLoss) / (this.longestLoss - this.shortestLoss || 1);
    // The fourth power favours a chance of going far over a sure middling length.
    if (this.followed[last]) this.targets[last] += this.restarts.need * share * share * share * share;
  }

  /** The lambda-return: the lookahead's value plus the later errors, in which the dice that were rolled cancel. */
  private passErrorsBack(first: number): void {
    const { targets, estimates, followed } = this;
    let error = 0;
    for (let turn = this.turns - 1; turn >= Math.max(first, this.turns - REPLAY_SIZE); turn--) {
      const place = turn % REPLAY_SIZE;
      targets[place] += LAMBDA * followed[place] * error;
      error = targets[place] - estimates[place];
    }
  }

  private replay(updates: number, rate: number): void {
    const { network, keys, targets } = this;
    const { width } = this.env.codec;
    for (let update = 0; update < updates; update++) {
      this.budget.clock.tick(1);
      this.model.revision++;
      const place = this.env.random.below(Math.min(this.turns, REPLAY_SIZE));
      const target = this.payoff.isShare ? Math.max(0, Math.min(1, targets[place])) : targets[place];
      const error = target - network.setBase(keys, place * width);
      this.meanSquaredError += (error * error - this.meanSquaredError) / 1000;
      network.descend(rate * Math.max(-8, Math.min(8, error / Math.sqrt(this.meanSquaredError + 1e-12))));
    }
  }
}
