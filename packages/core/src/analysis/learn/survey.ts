import { digitIn } from '../../compile/codec';
import { Purpose } from '../../spec/luck';
import type { Arena } from '../simulate/arena';
import { Budget, type SamplingOptions } from '../simulate/budget';

const GAMES = 200;
const TURNS = 20_000;

/** The sizes of things in a game, as random play shows them. A declared range is often far wider than the real one. */
export interface Survey {
  /** For each digit of a key, the least and the most seen. */
  readonly least: Float64Array;
  readonly most: Float64Array;
  /** Of a game. Training keeps it up to date. */
  usualCost: number;
  /** Of the score that is still to come: its root mean square, and the least seen. */
  scoreSize: number;
  leastToCome: number;
}

interface Terms extends Pick<SamplingOptions, 'timeLimit' | 'signal'> {
  readonly seed: number;
  readonly maxTurns: number;
}

/** Plays some games at random, or as many as the limits allow. */
export function surveyOf(arena: Arena, open: () => number, { seed, maxTurns, timeLimit, signal }: Terms): Survey {
  const { digits } = arena.codec;
  const [least, most] = [Infinity, -Infinity].map((none) => new Float64Array(digits.length).fill(none));
  const survey: Survey = { least, most, usualCost: 1, scoreSize: 0, leastToCome: 0 };
  const budget = new Budget(arena.rules, { timeLimit, signal });
  let [turns, cost, squares] = [0, 0, 0];
  budget.attempt(() => {
    for (let game = 0; game < GAMES && turns < TURNS; game++) {
      const gains: number[] = [];
      arena.luck.start(seed, Purpose.survey, game);
      for (let ending = open(); ending === 0 && gains.length < maxTurns; ) {
        budget.clock.tick(1);
        digits.forEach((digit, at) => {
          least[at] = Math.min(least[at], digitIn(arena.here, 0, digit));
          most[at] = Math.max(most[at], digitIn(arena.here, 0, digit));
        });
        arena.offer();
        ending = arena.playAtRandom();
        gains.push(arena.gain);
        cost += arena.cost;
        if (ending === 0) arena.advance();
      }
      let toCome = 0;
      for (const gain of gains.reverse()) {
        toCome += gain;
        squares += toCome ** 2;
        survey.leastToCome = Math.min(survey.leastToCome, toCome);
      }
      turns += gains.length;
      survey.usualCost = cost / (game + 1) || 1;
      survey.scoreSize = Math.sqrt(squares / Math.max(1, turns));
    }
  });
  return survey;
}
