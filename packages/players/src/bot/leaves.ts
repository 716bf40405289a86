import { Inputs } from '../learn/inputs';
import { Network } from '../learn/network';
import type { LearnedModel } from '../learn/player';
import { Environment, type PlayerKit } from '../player';

/** A value function: the player's payoff in a state that is not searched. */
export interface Evaluator {
  /** Values the state whose key starts at `keys[at]`, and makes it the base state. */
  setBase(keys: Int32Array, at: number): number;
  /** Values a state, perhaps the quicker the more it is like the base state. */
  valueNear(key: Int32Array): number;
}

export function learnedValue({ env, payoff }: PlayerKit, model: LearnedModel): Evaluator {
  return new Network(new Inputs(env.rules, model.profile), payoff.isShare, model);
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
export function guessedValue({ env: { rules }, payoff }: PlayerKit, { mean, deviation }: GuessScale): Evaluator {
  const env = new Environment(rules);
  const guessAt = (keys: Int32Array, at = 0): number => {
    env.goTo(keys, at);
    const guess = Math.max(-Number.MAX_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, env.guess()));
    if (rules.stakes.countsCost) return payoff.after(Math.max(0, guess), 0, 1);
    if (rules.stakes.countsGain) return Math.max(payoff.failure, payoff.after(0, guess, 0));
    return (1 + (guess - mean) / (DEVIATIONS * deviation + Math.abs(guess - mean))) / 2;
  };
  return { setBase: guessAt, valueNear: guessAt };
}
