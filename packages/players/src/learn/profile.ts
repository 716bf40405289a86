import { type Clock, digitIn, Purpose, REJECTED } from '@turnwise/core/internal';
import { SamplingBudget, type SamplingOptions } from '../simulate/budget';
import { type Environment, NO_MOVE } from '../simulate/environment';
import { noteTrends, type Trends } from './progress-measures';

const GAMES = 200;
const TURNS = 20_000;
const REPEATING_TURNS = 512;
const MOST_DRIFT = 0.15;
/** So few values are soon learned one by one, even if they are amounts. */
const FEW_VALUES = 32;

/** The sizes of things in a game, as random play shows them. A declared range is often far wider than the real one. */
export interface GameProfile {
  /** For each digit of a key, the least and the most seen. */
  readonly least: Float64Array;
  /** The most. */
  readonly most: Float64Array;
  /** For each digit: the largest change by one move; and the bitwise or of all changes, or -1 unless each was one bit. */
  readonly widestStep: Float64Array;
  /** See `widestStep`. */
  readonly bitSteps: Int32Array;
  /** For each digit: how many moves raised it. */
  readonly rises: Int32Array;
  /** For each digit: how many moves lowered it. */
  readonly falls: Int32Array;
  /** The range of the spec's `guess`, where it was finite. */
  leastGuess: number;
  /** The top of that range. */
  mostGuess: number;
  /** Training adds to them. */
  readonly trends: Trends;
  /** Whether practice has met a cycle, or been cut off. */
  hasStalled: boolean;
  /** The mean cost of a game. Training keeps it up to date. */
  usualCost: number;
  /** Of the score that is still to come: its root mean square, and the least seen. */
  scoreSize: number;
  /** The least score to come. */
  leastToCome: number;
}

interface ProfileOptions extends Pick<SamplingOptions, 'timeLimit' | 'signal'> {
  readonly seed: number;
  readonly maxTurns: number;
}

/** Plays some games at random, or as many as the limits allow. */
export function profileOf(
  env: Environment,
  open: () => number,
  { seed, maxTurns, timeLimit, signal }: ProfileOptions,
): GameProfile {
  const { digits } = env.codec;
  const [least, most] = [Infinity, -Infinity].map((none) => new Float64Array(digits.length).fill(none));
  const trends = new Uint8Array(digits.length);
  const profile: GameProfile = {
    least,
    most,
    widestStep: new Float64Array(digits.length),
    bitSteps: new Int32Array(digits.length),
    rises: new Int32Array(digits.length),
    falls: new Int32Array(digits.length),
    leastGuess: Infinity,
    mostGuess: -Infinity,
    trends,
    hasStalled: false,
    usualCost: 1,
    scoreSize: 0,
    leastToCome: 0,
  };
  const budget = new SamplingBudget(env.rules, { timeLimit, signal });
  let [turns, cost, squares] = [0, 0, 0];
  budget.attempt(() => {
    for (let game = 0; game < GAMES && turns < TURNS / env.rules.slowness; game++) {
      const gains: number[] = [];
      env.random.start(seed, Purpose.profiling, game);
      for (let ending = open(); ending === 0 && gains.length < maxTurns; ) {
        budget.clock.tick(1);
        noteRanges(env, profile);
        env.offer();
        ending = env.playAtRandom();
        gains.push(env.gain);
        cost += env.cost;
        if (ending !== 0) break;
        noteSteps(env, profile);
        noteTrends(env, trends);
        env.advance();
      }
      let toCome = 0;
      for (const gain of gains.reverse()) {
        toCome += gain;
        squares += toCome ** 2;
        profile.leastToCome = Math.min(profile.leastToCome, toCome);
      }
      turns += gains.length;
      profile.usualCost = cost / (game + 1) || 1;
      profile.scoreSize = Math.sqrt(squares / Math.max(1, turns));
    }
    for (let game = 0, played = 0; game < GAMES && played < TURNS / env.rules.slowness; game++) {
      env.random.start(seed, Purpose.profiling, GAMES + game);
      if (open() === 0) played += playRepeating(env, trends, budget.clock);
    }
  });
  return profile;
}

/** Whether a digit looks like a set of flags: moves change it by one bit at a time, and by at least three of them. */
export function isBitSet({ bitSteps }: GameProfile, at: number): boolean {
  const withoutLowest = bitSteps[at] & (bitSteps[at] - 1);
  return bitSteps[at] > 0 && (withoutLowest & (withoutLowest - 1)) !== 0;
}

/** Whether a digit looks like the number of a thing, and not an amount: it leaps, and as often up as down. */
export function isCode({ widestStep, rises, falls, least, most }: GameProfile, at: number): boolean {
  const isBalanced = Math.abs(rises[at] - falls[at]) < MOST_DRIFT * (rises[at] + falls[at]);
  const range = most[at] - least[at];
  return (isBalanced || range <= FEW_VALUES) && widestStep[at] > range / 2;
}

function noteRanges(env: Environment, profile: GameProfile): void {
  const { least, most } = profile;
  env.codec.digits.forEach((digit, at) => {
    least[at] = Math.min(least[at], digitIn(env.here, 0, digit));
    most[at] = Math.max(most[at], digitIn(env.here, 0, digit));
  });
  const guess = env.rules.spec.guess ? env.guess() : NaN;
  if (!Number.isFinite(guess)) return;
  profile.leastGuess = Math.min(profile.leastGuess, guess);
  profile.mostGuess = Math.max(profile.mostGuess, guess);
}

function noteSteps({ codec, here, next }: Environment, { widestStep, bitSteps, rises, falls }: GameProfile): void {
  codec.digits.forEach((digit, at) => {
    const change = digitIn(next, 0, digit) - digitIn(here, 0, digit);
    const step = Math.abs(change);
    if (change !== 0) (change > 0 ? rises : falls)[at]++;
    widestStep[at] = Math.max(widestStep[at], step);
    bitSteps[at] |= (step & (step - 1)) === 0 ? step : -1;
  });
}

/** Repeats a move while it changes the state, which finds counters that wrap around. Returns the turns played. */
function playRepeating(env: Environment, trends: Trends, clock: Clock): number {
  let repeated = NO_MOVE;
  let turns = 0;
  while (turns++ < REPEATING_TURNS) {
    clock.tick(1);
    env.offer();
    const at = env.moves.indexOf(repeated);
    let ending = at >= 0 && at < env.count ? env.play(repeated) : REJECTED;
    if (ending === REJECTED) ending = env.playAtRandom();
    if (ending !== 0) break;
    noteTrends(env, trends);
    repeated = env.next.every((word, place) => word === env.here[place]) ? NO_MOVE : env.move;
    env.advance();
  }
  return turns;
}
