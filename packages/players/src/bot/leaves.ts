import { Inputs } from '../learn/inputs';
import { Network } from '../learn/network';
import type { LearnedModel } from '../learn/player';
import type { PlayerKit } from '../player';

/** A value function: the player's payoff in a state that is not searched. */
export interface Evaluator {
  /** Of the current state. */
  here(): number;
  /** Of the state to which the last move led. Call `here` before that move. */
  next(): number;
}

export function learnedValue({ env, payoff }: PlayerKit, model: LearnedModel): Evaluator {
  const network = new Network(new Inputs(env.rules, model.profile), payoff.isShare, model);
  return { here: () => network.setBase(env.here, 0), next: () => network.valueNear(env.next) };
}

/** The mean and the standard deviation of the spec's `guess`, in random play. */
export interface GuessScale {
  readonly mean: number;
  readonly deviation: number;
}

const SCALING_TURNS = 4000;
/** Good play leaves the range of random play, so a guess must be this many deviations up to mean odds of 3 to 1. */
const DEVIATIONS = 4;

export function guessScaleOf({ env, open }: PlayerKit): GuessScale {
  let [count, sum, squares] = [0, 0, 0];
  for (let turn = 0, ending = -1; turn < SCALING_TURNS / env.rules.slowness; turn++) {
    if (ending === 0) env.advance();
    else if (open() !== 0) continue;
    const guess = env.guess();
    if (Number.isFinite(guess)) [count, sum, squares] = [count + 1, sum + guess, squares + guess * guess];
    env.offer();
    ending = env.playAtRandom();
  }
  const mean = sum / count || 0;
  return { mean, deviation: Math.sqrt(squares / count - mean * mean) || 1 };
}

/** The spec's `guess` as a payoff. Under `'winChance'` it may be any number, so it is squashed to lie between 0 and 1. */
export function guessedValue({ env, payoff }: PlayerKit, { mean, deviation }: GuessScale): Evaluator {
  const { stakes } = env.rules;
  const payoffOf = (given: number): number => {
    const guess = Math.max(-Number.MAX_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, given));
    if (stakes.countsCost) return payoff.after(Math.max(0, guess), 0, 1);
    if (stakes.countsGain) return Math.max(payoff.failure, payoff.after(0, guess, 0));
    return (1 + (guess - mean) / (DEVIATIONS * deviation + Math.abs(guess - mean))) / 2;
  };
  return { here: () => payoffOf(env.guess()), next: () => payoffOf(env.guess(env.reached())) };
}
