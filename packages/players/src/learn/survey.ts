import { type Clock, digitIn, Purpose, REJECTED } from '@turnwise/core/internal';
import { type Arena, NO_MOVE } from '../simulate/arena';
import { Budget, type SamplingOptions } from '../simulate/budget';
import { noteTrends, type Trends } from './headway';

const GAMES = 200;
const TURNS = 20_000;
const STUBBORN_TURNS = 512;

/** The sizes of things in a game, as random play shows them. A declared range is often far wider than the real one. */
export interface Survey {
  /** For each digit of a key, the least and the most seen. */
  readonly least: Float64Array;
  readonly most: Float64Array;
  /** Training adds to them. */
  readonly trends: Trends;
  /** Whether practice has met a circle, or been cut off. */
  hasStalled: boolean;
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
  const trends = new Uint8Array(digits.length);
  const survey: Survey = { least, most, trends, hasStalled: false, usualCost: 1, scoreSize: 0, leastToCome: 0 };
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
        if (ending !== 0) break;
        noteTrends(arena, trends);
        arena.advance();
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
    for (let game = 0, played = 0; game < GAMES && played < TURNS; game++) {
      arena.luck.start(seed, Purpose.survey, GAMES + game);
      if (open() === 0) played += playStubbornly(arena, trends, budget.clock);
    }
  });
  return survey;
}

/** Repeats a move while it changes anything, which shows a dial to come round again. Returns the turns played. */
function playStubbornly(arena: Arena, trends: Trends, clock: Clock): number {
  let habit = NO_MOVE;
  let turns = 0;
  while (turns++ < STUBBORN_TURNS) {
    clock.tick(1);
    arena.offer();
    const at = arena.moves.indexOf(habit);
    let ending = at >= 0 && at < arena.count ? arena.play(habit) : REJECTED;
    if (ending === REJECTED) ending = arena.playAtRandom();
    if (ending !== 0) break;
    noteTrends(arena, trends);
    habit = arena.next.every((word, place) => word === arena.here[place]) ? NO_MOVE : arena.move;
    arena.advance();
  }
  return turns;
}
