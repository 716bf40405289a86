// One-ply lookahead by racing (Maron and Moore 1994), with common random numbers.
import { BOTH, PairedDice, REJECTED } from '@turnwise/core/internal';
import { RoundSolver } from '../kit/round-solver';
import { type Environment, NO_MOVE } from '../simulate/environment';
import { type Ranking, rankingOf } from './cycle-breaker';
import type { Network } from './network';
import { type Payoff, signOf } from './payoff';
import { madeProgress, type Trends } from './progress-measures';

/** A move leaves the race once it trails by this many standard errors. */
const CONFIDENCE = 2;

/**
 * Chooses a move by playing a few outcomes of each, and asking the network about what they lead to. Every move meets
 * the same dice, so that luck cancels between them, and close moves get more samples than clear losers.
 */
export class Lookahead {
  /** The network's own estimate of the last state. */
  estimate = 0;
  /** Outcomes played so far: the measure of work. */
  samples = 0;
  /** By position among the moves: the samples, for the mover; their mean; and whether dice made them differ. */
  private results = new Float64Array(0);
  private readonly means: number[] = [];
  private readonly isRandom: boolean[] = [];
  private readonly racing: number[] = [];
  private readonly dice = new PairedDice();
  private readonly rounds = new RoundSolver();

  constructor(
    private readonly env: Environment,
    private readonly network: Network,
    private readonly payoff: Payoff,
    private readonly trends: Trends,
  ) {}

  /** The best of the moves on offer, after `least` to `most` samples of each. `NO_MOVE` if none is legal. */
  choose(least: number, most: number): number {
    const { turn, random } = this.env;
    this.dice.key = random.word();
    turn.paired = this.dice;
    const best = this.race(least, most);
    turn.paired = undefined;
    return best;
  }

  /** The same choice, with what it found of every legal move. */
  rank(least: number, most: number): Ranking {
    const { env, means } = this;
    const favourite = this.choose(least, most);
    const choices = env.moves.slice(0, env.count).map((move, at) => ({ move, value: means[at] }));
    return rankingOf(
      env.mover,
      favourite,
      choices.filter(({ value }) => !Number.isNaN(value)),
    );
  }

  /** What a move of the last choice is worth, by fresh dice. Its own samples are biased upwards, since they chose it. */
  worthOf(move: number, samples: number): number {
    const { turn, random, moves } = this.env;
    const at = moves.indexOf(move);
    if (!this.isRandom[at]) return signOf(this.env.mover) * this.means[at];
    this.dice.key = random.word();
    turn.paired = this.dice;
    let total = 0;
    for (let sample = 0; sample < samples; sample++) total += this.sample(at, sample);
    turn.paired = undefined;
    return total / samples;
  }

  private race(least: number, most: number): number {
    const { env, racing, means, isRandom } = this;
    const { count } = env;
    const sign = signOf(env.mover);
    if (this.results.length < count * most) this.results = new Float64Array(count * most);
    const { results } = this;
    this.estimate = this.network.setBase(env.here, 0);

    let left = 0;
    for (let move = 0; move < count; move++) {
      const first = this.sample(move, 0);
      means[move] = results[move * most] = sign * first;
      if (Number.isNaN(first)) continue;
      isRandom[move] = env.turn.rolls > 0;
      racing[left++] = move;
    }
    if (left === 0) return NO_MOVE;
    if (env.mover === BOTH) return this.drawPair();

    for (let done = 1, goal = least; ; done = goal, goal = Math.min(most, 2 * goal)) {
      let best = racing[0];
      for (let at = 0; at < left; at++) {
        const move = racing[at];
        for (let sample = done; sample < goal; sample++) {
          const result = isRandom[move] ? sign * this.sample(move, sample) : means[move];
          results[move * most + sample] = result;
          means[move] += (result - means[move]) / (sample + 1);
        }
        if (means[move] > means[best]) best = move;
      }
      if (goal < most) left = this.dropLosers(left, best, goal, most);
      if (goal < most && left > 1) continue;
      return env.moves[best];
    }
  }

  /** In a round each side draws from its equilibrium mix. Pairs are many, so each has had only one sample. */
  private drawPair(): number {
    const { env, rounds } = this;
    rounds.solve(this.means, env.count, env.columns);
    return env.drawPair(rounds.mixes());
  }

  /** The payoff of one outcome, or NaN if the move rejects itself. */
  private sample(move: number, nth: number): number {
    const { env, payoff } = this;
    this.samples++;
    this.dice.startRun(nth);
    const ending = env.play(env.moves[move]);
    if (ending === REJECTED) return NaN;
    if (ending !== 0) return payoff.after(env.cost, env.gain, payoff.endings[ending]);
    const rest = this.network.valueNear(env.next);
    // With dice, a loss for idling would outweigh the small edge of a move that prepares another.
    const { chance, stakes } = env.rules;
    const isIdle = !chance && stakes.loss(env.cost, env.gain) === 0 && !madeProgress(env, this.trends);
    return payoff.after(env.cost, env.gain, isIdle ? payoff.afterIdling(rest) : rest);
  }

  private dropLosers(left: number, best: number, samples: number, stride: number): number {
    const { racing, means, results } = this;
    let kept = 0;
    for (let at = 0; at < left; at++) {
      const move = racing[at];
      const gap = means[best] - means[move];
      let squares = 0;
      for (let sample = 0; sample < samples; sample++) {
        squares += (results[best * stride + sample] - results[move * stride + sample] - gap) ** 2;
      }
      if (move === best || gap * samples < CONFIDENCE * Math.sqrt(squares)) racing[kept++] = move;
    }
    return kept;
  }
}
