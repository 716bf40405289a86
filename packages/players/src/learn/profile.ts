import { type Clock, digitIn, Purpose, REJECTED } from '@turnwise/core/internal';
import { SamplingBudget, type SamplingOptions } from '../simulate/budget';
import { type Environment, NO_MOVE } from '../simulate/environment';
import { noteTrends, type Trends } from './progress-measures';

const GAMES = 200;
const TURNS = 20_000;
const REPEATING_TURNS = 512;

/** The sizes of things in a game, as random play shows them. A declared range is often far wider than the real one. */
export interface GameProfile {
  /** For each digit of a key, the least and the most seen. */
  readonly least: Float64Array;
  readonly most: Float64Array;
  /** Training adds to them. */
  readonly trends: Trends;
  /** Whether practice has met a cycle, or been cut off. */
  hasStalled: boolean;
  /** The mean cost of a game. Training keeps it up to date. */
  usualCost: number;
  /** Of the score that is still to come: its root mean square, and the least seen. */
  scoreSize: number;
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
  const profile: GameProfile = { least, most, trends, hasStalled: false, usualCost: 1, scoreSize: 0, leastToCome: 0 };
  const budget = new SamplingBudget(env.rules, { timeLimit, signal });
  let [turns, cost, squares] = [0, 0, 0];
  budget.attempt(() => {
    for (let game = 0; game < GAMES && turns < TURNS / env.rules.slowness; game++) {
      const gains: number[] = [];
      env.random.start(seed, Purpose.profiling, game);
      for (let ending = open(); ending === 0 && gains.length < maxTurns; ) {
        budget.clock.tick(1);
        digits.forEach((digit, at) => {
          least[at] = Math.min(least[at], digitIn(env.here, 0, digit));
          most[at] = Math.max(most[at], digitIn(env.here, 0, digit));
        });
        env.offer();
        ending = env.playAtRandom();
        gains.push(env.gain);
        cost += env.cost;
        if (ending !== 0) break;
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
