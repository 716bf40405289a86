import type { SamplingBudget } from '../simulate/budget';
import type { Environment } from '../simulate/environment';
import { type CycleBreaker, hashOf } from './cycle-breaker';
import type { Lookahead } from './lookahead';
import type { Network } from './network';
import type { Payoff } from './payoff';
import type { LearnedModel } from './player';
import { noteTrends } from './progress-measures';
import { RESTART_STATES, RestartStates } from './restart-states';

/** How much of the next state's error is passed back to the one before: the lambda of TD(lambda). */
const TRACE = 0.85;
/** Lessons are drawn at random from this many of the latest states, because those of one game are too alike. */
const REMEMBERED = 8192;
const LESSONS_PER_TURN = 2;
/** The rate of learning and the most random moves. Both fall to nothing as training goes on. */
const FIRST_RATE = 0.02;
const FIRST_CURIOSITY = 0.4;
/** Outcomes of each move that practice looks at. */
const SAMPLES = 2;
const EXPECTED = 0.3;
/** RestartStates that bring no success in this share of the training are dropped. Failure itself then drives play to new states. */
const TRIAL = 0.25;
/** A game that is in one state so often may be going in circles. Dice alone bring it back a few times. */
const SUSPECT_VISITS = 8;

/** Plays games against itself, and teaches the network what their states turned out to be worth. */
export class Trainer {
  private readonly keys: Int32Array;
  private readonly targets = new Float64Array(REMEMBERED);
  /** For the game in hand: the network's guess, and whether the best move was the one played. */
  private readonly guesses = new Float64Array(REMEMBERED);
  private readonly followed = new Uint8Array(REMEMBERED);
  private readonly restarts: RestartStates;
  /** For the game in hand, by a state's hash. */
  private readonly visits = new Map<number, number>();
  private hasSucceeded = false;
  private turns = 0;
  /** The running mean of the squared error. Steps are in proportion to it, so one rate suits every game. */
  private usualError = 0.1;

  constructor(
    private readonly env: Environment,
    private readonly network: Network,
    private readonly lookahead: Lookahead,
    private readonly payoff: Payoff,
    private readonly budget: SamplingBudget,
    private readonly model: LearnedModel,
    private readonly cycleBreaker: CycleBreaker,
  ) {
    budget.ledger.charge(4 * (REMEMBERED + RESTART_STATES) * env.codec.width);
    this.restarts = new RestartStates(env);
    this.keys = new Int32Array(REMEMBERED * env.codec.width);
  }

  /** Plays on from the start, which is in hand, or from a lead, and learns from it. `left` is the share of the training that is still to come. */
  playGame(maxTurns: number, left: number): void {
    const { env, lookahead, payoff } = this;
    const { random } = env;
    const first = this.turns;
    const isFutile = !this.hasSucceeded && left < 1 - TRIAL;
    const isWhole = isFutile || !this.restarts.follow();
    let ending = 0;
    let cost = 0;
    this.visits.clear();
    this.cycleBreaker.forgetRankings();
    // Wild games find what habit would miss, and sober ones reach the end.
    const curiosity = FIRST_CURIOSITY * left * random.fraction();
    while (this.turns - first < maxTurns) {
      env.offer();
      this.budget.clock.tick(env.count + 1);
      this.model.revision++;
      const place = this.turns++ % REMEMBERED;
      const best = this.unlessCircling(lookahead.choose(SAMPLES, SAMPLES));
      this.targets[place] = best < 0 ? payoff.failure : lookahead.worthOf(best, SAMPLES);
      if (best < 0) ending = env.stuck();
      else if (random.fraction() < curiosity) ending = env.playAtRandom();
      else ending = env.play(best);
      this.keys.set(env.here, place * env.codec.width);
      this.guesses[place] = lookahead.guess;
      this.followed[place] = env.move === best ? 1 : 0;
      cost += env.cost;
      if (ending !== 0) break;
      if (noteTrends(env, this.model.profile.trends)) this.cycleBreaker.forgetOutcomes();
      env.advance();
    }
    this.model.profile.hasStalled ||= ending === 0;
    if (ending === 0) this.targets[(this.turns - 1) % REMEMBERED] = payoff.endless;
    const succeeded = (ending === 0 ? payoff.endless : payoff.endings[ending]) > payoff.failure;
    this.hasSucceeded ||= succeeded;
    if (isWhole && succeeded) payoff.noteWin(cost);
    if (isWhole) this.restarts.noteWholeGame(succeeded);
    if (this.restarts.areNeeded && (succeeded || this.restarts.breaksRecord()))
      this.keepRestartStates(first, succeeded);
    this.passErrorsBack(first);
    this.study((this.turns - first) * LESSONS_PER_TURN, FIRST_RATE * left);
  }

  /** The states of a circle would only teach each other their own errors. The way out is what they are worth. */
  private unlessCircling(best: number): number {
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

  /** A success is no news in a state where the network expected it. */
  private keepRestartStates(first: number, succeeded: boolean): void {
    for (let turn = Math.max(first, this.turns - RESTART_STATES); turn < this.turns; turn++) {
      const place = turn % REMEMBERED;
      const wasExpected = succeeded && this.payoff.isShare && this.guesses[place] > EXPECTED;
      if (!wasExpected) this.restarts.add(this.keys, place * this.env.codec.width);
    }
  }

  /** A target is the lookahead's value, corrected by the errors found later. The real dice cancel out of it. */
  private passErrorsBack(first: number): void {
    const { targets, guesses, followed } = this;
    let error = 0;
    for (let turn = this.turns - 1; turn >= Math.max(first, this.turns - REMEMBERED); turn--) {
      const place = turn % REMEMBERED;
      targets[place] += TRACE * followed[place] * error;
      error = targets[place] - guesses[place];
    }
  }

  private study(lessons: number, rate: number): void {
    const { network, keys, targets } = this;
    const { width } = this.env.codec;
    for (let lesson = 0; lesson < lessons; lesson++) {
      this.budget.clock.tick(1);
      this.model.revision++;
      const place = this.env.random.below(Math.min(this.turns, REMEMBERED));
      const target = this.payoff.isShare ? Math.max(0, Math.min(1, targets[place])) : targets[place];
      const error = target - network.focus(keys, place * width);
      this.usualError += (error * error - this.usualError) / 1000;
      network.nudge(rate * Math.max(-8, Math.min(8, error / Math.sqrt(this.usualError + 1e-12))));
    }
  }
}
