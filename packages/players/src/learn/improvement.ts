// Whether more practice would pay: the finished network plays the same dice as the one that had half the practice.
import { BOTH, type Clock, OPPONENT, Purpose } from '@turnwise/core/internal';
import type { Environment } from '../simulate/environment';
import type { Lookahead } from './lookahead';
import type { Weights } from './network';
import type { Payoff } from './payoff';

/** The stretch of training over which the earlier network is averaged, in so many steps. */
const [FIRST_SHARE, LAST_SHARE, SNAPSHOTS] = [0.4, 0.5, 16];
/** A gain counts from this size, as a payoff, and from this many standard errors. */
const LEAST_GAIN = 0.02;
const CONFIDENCE = 1.5;
/** The trial ends early once the gain is so many standard errors from `LEAST_GAIN`. */
const DECISIVE = 2.5;
const [LEAST_PAIRS, MOST_PAIRS] = [100, 2000];
const SAMPLES = 2;

/**
 * The network at half of its training. The learning rate is still high there, and its noise would make any finished
 * network look better, so this is a mean of snapshots (Polyak and Juditsky 1992).
 */
export class Halfway implements Weights {
  readonly weights: Float64Array;
  readonly outputs: Float64Array;
  private count = 0;

  constructor(private readonly live: Weights) {
    this.weights = live.weights.slice();
    this.outputs = live.outputs.slice();
  }

  /** Call after each game, with the share of training that is done. */
  follow(done: number): void {
    const due = FIRST_SHARE + ((LAST_SHARE - FIRST_SHARE) * this.count) / SNAPSHOTS;
    if (done < due || done > LAST_SHARE) return;
    this.count++;
    for (const part of ['weights', 'outputs'] as const) {
      const [mean, live] = [this[part], this.live[part]];
      for (let at = 0; at < mean.length; at++) mean[at] += (live[at] - mean[at]) / this.count;
    }
  }
}

export type Contestant = Pick<Lookahead, 'samples' | 'choose'>;

export interface Contest {
  readonly env: Environment;
  readonly open: () => number;
  readonly payoff: Payoff;
  readonly clock: Clock;
  readonly seed: number;
  readonly maxTurns: number;
}

/** Whether `later` plays clearly better than `earlier`, after about `work` samples at most. With an opponent they meet. */
export function playsBetter(trial: Contest, later: Contestant, earlier: Contestant, work: number): boolean {
  const end = later.samples + earlier.samples + work;
  let [pairs, mean, squares, error] = [0, 0, 0, 0];
  while (pairs < MOST_PAIRS && later.samples + earlier.samples < end) {
    const gain = playGame(trial, pairs, later, earlier) - playGame(trial, pairs, earlier, later);
    const change = gain - mean;
    mean += change / ++pairs;
    squares += change * (gain - mean);
    error = Math.sqrt(squares) / pairs;
    if (pairs >= LEAST_PAIRS && Math.abs(mean - LEAST_GAIN) > DECISIVE * error) break;
  }
  return mean > Math.max(LEAST_GAIN, CONFIDENCE * error);
}

function playGame(trial: Contest, game: number, player: Contestant, opponent: Contestant): number {
  const { env, payoff } = trial;
  env.random.start(trial.seed, Purpose.training, -2 - game);
  let ending = trial.open();
  let [cost, gain] = [0, 0];
  for (let turn = 0; ending === 0 && turn < trial.maxTurns; turn++) {
    env.offer();
    trial.clock.tick(env.count + 1);
    const move = chooseMove(env, player, opponent);
    ending = move < 0 ? env.stuck() : env.play(move);
    cost += env.cost;
    gain += env.gain;
    if (ending === 0) env.advance();
  }
  const last = ending === 0 ? payoff.endless : payoff.endings[ending];
  return last === payoff.failure ? last : payoff.after(cost, gain, last);
}

function chooseMove(env: Environment, player: Contestant, opponent: Contestant): number {
  if (env.mover !== BOTH) return (env.mover === OPPONENT ? opponent : player).choose(SAMPLES, SAMPLES);
  const { moves, columns } = env;
  const [mine, theirs] = [player, opponent].map((side) => moves.indexOf(side.choose(SAMPLES, SAMPLES)));
  return moves[mine - (mine % columns) + (theirs % columns)];
}
