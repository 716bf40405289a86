// Expectimax by sparse sampling (Kearns, Mansour and Ng 2002), with iterative deepening and common random numbers. It
// prunes by alpha-beta where no die is rolled, and solves a matrix game in a round.
import {
  BOTH,
  type Environment,
  PairedDice,
  type Payoff,
  type PlayerKit,
  type Ranking,
  REJECTED,
  RoundSolver,
  rankingOf,
  roundRanking,
  type SamplingBudget,
  signOf,
} from '../player';
import type { Evaluator } from './leaves';

/** Outcomes of a move with dice that are valued: at the root at most, and elsewhere. More effort multiplies them. */
const ROOT_SAMPLES = 32;
const SAMPLES = 4;
/** Those of the root's that are searched on from. Elsewhere it is one. */
const ROOT_FOLLOWED = 6;
/** That multiple is the square root of the effort for each move on offer, in these units. */
const EFFORT_UNIT = 250;
const MOST_MULTIPLE = 8;
/** Under a time limit alone, a millisecond counts as so much effort. */
const EFFORT_PER_MS = 300;
/** Only so many of the best moves are searched on from, unless an opponent and no dice make the game one of tactics. */
const ROOT_WIDTH = 9;
const WIDTH = 4;
/** Each depth is expected to take at most so many times the work of the last. */
const MOST_GROWTH = 3;
const DEEPEST = 64;

/** One state of the line that is being searched. Its lists are by position among the legal moves. */
class Frame {
  readonly key: Int32Array;
  readonly dice = new PairedDice();
  readonly moves: number[] = [];
  readonly isRandom: boolean[] = [];
  /** The player's payoffs: looking one move ahead, and as deep as the search has gone. */
  readonly shallow: number[] = [];
  readonly values: number[] = [];
  /** Positions, the best for the mover first. */
  readonly order: number[] = [];
  count = 0;
  mover = 0;
  columns = 0;
  /** The evaluator's own payoff for the state. */
  estimate = 0.5;

  constructor(width: number) {
    this.key = new Int32Array(width);
  }
}

export class Expectimax {
  private readonly env: Environment;
  private readonly payoff: Payoff;
  private readonly frames: Frame[];
  private readonly rounds = new RoundSolver();
  private readonly isTactical: boolean;
  private budget!: SamplingBudget;
  /** Whether the search has met a state that it could have searched on from. */
  private isOpen = false;
  private multiple = 1;

  constructor(
    { env, payoff }: PlayerKit,
    private readonly evaluator: Evaluator,
  ) {
    this.env = env;
    this.payoff = payoff;
    this.frames = Array.from({ length: DEEPEST }, () => new Frame(env.here.length));
    this.isTactical = !env.rules.hasLuck && env.rules.needsPolicy;
  }

  /** Searches the current state as deep as about so many moves allow. */
  rank(budget: SamplingBudget, effort: number): Ranking | undefined {
    const { env } = this;
    const [root] = this.frames;
    const start = budget.work;
    let ranking: Ranking | undefined;
    this.budget = budget;
    budget.attempt(() => {
      env.offer();
      const perMove = (effort < Infinity ? effort : EFFORT_PER_MS * budget.timeLeft) / Math.max(1, env.count);
      this.multiple = Math.max(1, Math.min(MOST_MULTIPLE, Math.floor(Math.sqrt(perMove / EFFORT_UNIT))));
      // A round is seldom searched deeper, and noise in any pair bends both mixes.
      const most = ROOT_SAMPLES * this.multiple * (env.mover === BOTH ? ROOT_SAMPLES : 1);
      root.dice.key = env.random.word();
      this.glance(root, Math.max(SAMPLES, Math.min(env.count > 1 ? most : 0, perMove)), -Infinity, Infinity);
      ranking = this.ranking();
      let last = root.count;
      for (let depth = 2, next = 0; depth < DEEPEST && root.count > 1 && budget.work - start + next < effort; depth++) {
        if (root.mover === BOTH && root.count * root.count * SAMPLES * ROOT_FOLLOWED > effort) break;
        const before = budget.work;
        this.isOpen = false;
        this.deepen(0, depth, -Infinity, Infinity);
        ranking = this.ranking();
        if (!this.isOpen) break;
        const spent = budget.work - before;
        next = spent * Math.min(MOST_GROWTH, Math.max(1, spent / last));
        last = spent;
      }
    });
    env.turn.paired = undefined;
    return ranking;
  }

  private ranking(): Ranking {
    const [root] = this.frames;
    const { moves, values, order, mover, count } = root;
    if (mover === BOTH) {
      this.valueOf(root);
      return roundRanking(moves, values, this.rounds.mixes());
    }
    this.sort(root, count);
    const choices = order.slice(0, count).map((at) => ({ move: moves[at], value: signOf(mover) * values[at] }));
    return rankingOf(mover, choices[0]?.move, choices);
  }

  /** The payoff of the current state, looking `depth` moves ahead. Outside `alpha` to `beta` it is only a bound. */
  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const frame = this.frames[ply];
    this.env.offer();
    if (depth === 1) this.glance(frame, SAMPLES * this.multiple, alpha, beta);
    else this.glance(frame, SAMPLES * this.multiple, -Infinity, Infinity);
    if (frame.count === 0) return this.payoff.failure;
    if (depth > 1) this.deepen(ply, depth, alpha, beta);
    return this.valueOf(frame);
  }

  private valueOf({ mover, values, count, columns }: Frame): number {
    if (mover === BOTH) return this.rounds.solve(values, count, columns);
    const sign = signOf(mover);
    let best = -Infinity;
    for (let at = 0; at < count; at++) best = Math.max(best, sign * values[at]);
    return sign * best;
  }

  /** Fills a frame from the moves on offer, and values each by the states that it leads to. */
  private glance(frame: Frame, samples: number, alpha: number, beta: number): void {
    const { env, payoff, evaluator } = this;
    const { dice } = frame;
    frame.key.set(env.here);
    frame.mover = env.mover;
    frame.columns = env.columns;
    frame.estimate = evaluator.here();
    frame.count = 0;
    env.turn.paired = env.rules.chance ? dice : undefined;
    for (let offered = 0; offered < env.count; offered++) {
      let total = 0;
      let taken = 0;
      do {
        this.budget.tick();
        dice.startRun(taken);
        const ending = env.play(env.moves[offered]);
        if (ending === REJECTED) break;
        if (ending === 0) this.isOpen = true;
        total += payoff.after(env.cost, env.gain, ending === 0 ? evaluator.next() : payoff.endings[ending]);
      } while (++taken < samples && env.turn.rolls > 0);
      if (taken === 0) continue;
      const at = frame.count++;
      const value = total / taken;
      frame.moves[at] = env.moves[offered];
      frame.isRandom[at] = env.turn.rolls > 0;
      frame.shallow[at] = frame.values[at] = value;
      frame.order[at] = at;
      if (frame.mover !== BOTH && (signOf(frame.mover) > 0 ? value >= beta : value <= alpha)) return;
    }
    if (frame.count === 0) env.stuck();
  }

  /** Searches on from the best moves of a frame. Each of the others stays as far behind them as it was. */
  private deepen(ply: number, depth: number, alpha: number, beta: number): void {
    const frame = this.frames[ply];
    const { order, values, count, mover } = frame;
    const sign = signOf(mover);
    const width = mover === BOTH || this.isTactical ? count : Math.min(count, ply === 0 ? ROOT_WIDTH : WIDTH);
    this.sort(frame, count);
    let fall = -Infinity;
    let place = 0;
    while (place < width && alpha < beta) {
      const at = order[place++];
      const before = values[at];
      values[at] = this.follow(ply, at, depth, alpha, beta);
      fall = Math.max(fall, sign * (before - values[at]));
      if (ply === 0 || mover === BOTH) continue;
      if (sign > 0) alpha = Math.max(alpha, values[at]);
      else beta = Math.min(beta, values[at]);
    }
    for (; place < count; place++) values[order[place]] -= sign * fall;
  }

  /**
   * The payoff of one move. Few outcomes of dice are followed, so they only correct the mean of the many that were valued:
   * the evaluator is a control variate.
   */
  private follow(ply: number, at: number, depth: number, alpha: number, beta: number): number {
    const { env, payoff } = this;
    const { key, dice, moves, isRandom, shallow } = this.frames[ply];
    const samples = isRandom[at] && ply === 0 ? ROOT_FOLLOWED * this.multiple : 1;
    let correction = 0;
    for (let sample = 0; sample < samples; sample++) {
      this.budget.tick();
      env.goTo(key, 0);
      env.turn.paired = env.rules.chance ? dice : undefined;
      dice.startRun(sample);
      if (env.play(moves[at]) !== 0) continue;
      const offset = payoff.after(env.cost, env.gain, 0);
      const slope = payoff.after(env.cost, env.gain, 1) - offset;
      env.advance();
      // Every move meets the same dice further on too.
      this.frames[ply + 1].dice.key = (Math.imul(dice.key, 31) + sample + 1) | 0;
      if (!isRandom[at])
        return offset + slope * this.search(ply + 1, depth - 1, (alpha - offset) / slope, (beta - offset) / slope);
      correction += slope * (this.search(ply + 1, depth - 1, -Infinity, Infinity) - this.frames[ply + 1].estimate);
    }
    return shallow[at] + correction / samples;
  }

  /** An insertion sort. It is stable, so of two wins the one that was seen sooner stays first. */
  private sort({ order, values, mover }: Frame, count: number): void {
    const sign = signOf(mover);
    for (let end = 1; end < count; end++) {
      const at = order[end];
      let place = end;
      for (; place > 0 && sign * values[order[place - 1]] < sign * values[at]; place--) order[place] = order[place - 1];
      order[place] = at;
    }
  }
}
