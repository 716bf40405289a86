import { type Engine, type GameSpec, type Result, solve, unknownName } from '@turnwise/core';
import type { Facts } from '@turnwise/core/engine';
import { refusalOf, refuse, rulesOf, showAnswer, validateCount, validateOptions } from '@turnwise/core/internal';
import { factsOf } from './facts';
import { hardCases } from './hard-cases';
import { faultAtLimits } from './limits';
import { trueValuesOf } from './mixes';
import { Random } from './random';
import { hintsHold, randomScoreTable, randomTable } from './random-table';
import { answerOf, unfold } from './reference';
import { shrink } from './shrink';
import { showTable, specOfTable, type Table } from './table';
import { faultIn, faultUnderLimit, leastCostOf, sameAnswer, type Truth } from './verify';

/** Options of {@link testEngine}. */
export interface EngineTestOptions {
  /** How many random games to try. Default 300. A quarter as many more are for a score and, if it is `simultaneous`, with rounds. */
  readonly runs?: number;
  /** Picks the random games. Default 1. */
  readonly seed?: number;
  /** Declares that the engine may end without a proof by design, as a greedy search does. It must still find wins. */
  readonly mayGiveUp?: boolean;
  /** Tests this game alone. A failure prints one to paste here. */
  readonly only?: Table;
}

/** What {@link testEngine} saw, in numbers of games. */
export interface EngineTestSummary {
  /** Solved, or proven unsolvable. */
  readonly proven: number;
  /** Ended without a proof, under `mayGiveUp`. */
  readonly gaveUp: number;
  /** Refused. */
  readonly refused: number;
}

const OPTIONS = ['runs', 'seed', 'mayGiveUp', 'only'];
/** These games take microseconds. An engine that needs this long is going round in circles. */
const PATIENCE = { timeLimit: 5000, maxStates: 1_000_000 };
const TIGHT_LIMITS = [1, 2, 4];

/**
 * Tests an engine on fixed hard cases and seeded random games, against a naive solver. It must prove the right answer
 * or refuse the game, and it must respect limits. Throws an error that holds a small failing game.
 *
 * @example
 * test('my engine conforms', () => {
 *   testEngine(myEngine);
 * });
 */
export function testEngine(engine: Engine, options: EngineTestOptions = {}): EngineTestSummary {
  validateOptions({ engine: engine ?? null });
  for (const name in options) if (!OPTIONS.includes(name)) throw unknownName('option', name, OPTIONS);
  const { runs = 300, seed = 1, mayGiveUp = false, only } = options;
  validateCount('runs', runs, 0);
  if (!Number.isInteger(seed)) refuse('Option seed', seed, 'a whole number');

  const summary = { proven: 0, gaveUp: 0, refused: 0 };
  let accepted: Facts | undefined;
  let foundAWin = false;
  for (const [name, table] of only ? [['the given game', only] as const] : tables(seed, runs, engine)) {
    const tried = trial(engine, table, mayGiveUp);
    if (tried.fault) throw failure(engine, name, table, mayGiveUp, tried);
    const { facts, result } = tried;
    if (result) summary[result.status === 'stopped' ? 'gaveUp' : 'proven']++;
    else if (refusalOf(engine, facts)) summary.refused++;
    if (result) accepted ??= facts;
    foundAWin ||= Boolean(result?.plan ?? result?.policy);
  }
  if (only) return summary;

  if (!accepted) throw new Error(`Engine ${engine.name} refuses every game, so there is nothing to test.`);
  const fault = foundAWin ? faultAtLimits(engine, accepted, mayGiveUp) : 'it found no win in any game';
  if (fault) throw new Error(`Engine ${engine.name} fails: ${fault}.`);
  return summary;
}

function* tables(seed: number, runs: number, { simultaneous }: Engine): Generator<readonly [string, Table]> {
  for (const [name, table] of Object.entries(hardCases)) yield [`the case "${name}"`, table];
  const random = new Random(seed);
  for (let run = 1; run <= runs; run++) yield [`random game ${run} of seed ${seed}`, randomTable(random)];
  for (let run = 1; simultaneous && run <= runs / 4; run++)
    yield [`random game ${run} with rounds, of seed ${seed}`, randomTable(random, true)];
  for (let run = 1; run <= runs / 4; run++)
    yield [`random score game ${run} of seed ${seed}`, randomScoreTable(random)];
}

interface Trial {
  readonly facts: Facts;
  /** Absent if the engine refused the game, or threw. */
  readonly result?: Result;
  readonly fault?: string;
  readonly cause?: unknown;
}

function trial(engine: Engine, table: Table, mayGiveUp: boolean): Trial {
  const spec = specOfTable(table) as unknown as GameSpec;
  const rules = rulesOf(spec);
  const facts = factsOf(rules);
  if (refusalOf(engine, facts)) return { facts };
  const positions = unfold(rules);
  const values = trueValuesOf(positions, rules);
  const answer = values && answerOf(positions, rules.stakes, values);
  // Shrinking can make a loop that gains. Such a game has no answer to compare with.
  if (!answer) return { facts };
  const truth = { rules, answer, positions, values, cost: leastCostOf(rules) };

  try {
    const result = solve(spec, { ...PATIENCE, engine });
    let fault = faultIn(result, truth) ?? faultInStopping(result, truth, mayGiveUp);
    for (const maxStates of TIGHT_LIMITS)
      fault ??= faultUnderLimit(solve(spec, { ...PATIENCE, maxStates, engine }), truth);
    return { facts, result, fault };
  } catch (cause) {
    return { facts, fault: `it accepted the game, and then threw ${String(cause).replace(/\.$/, '')}`, cause };
  }
}

function faultInStopping(result: Result, { rules, answer }: Truth, mayGiveUp: boolean): string | undefined {
  if (result.status !== 'stopped') return undefined;
  if (result.reason !== 'incomplete') return `it did not finish this small game, and met the limit on ${result.reason}`;
  if (mayGiveUp) return undefined;
  const { bestCost } = result;
  const isBest = bestCost !== undefined && sameAnswer(rules, { value: bestCost }, answer);
  const found = bestCost === undefined ? 'no plan' : isBest ? 'the best plan' : `a plan for ${bestCost}`;
  return `it ended with ${found} and no proof, though no limit was met. The right answer is ${showAnswer(answer)}.
If it cannot solve this kind of game, refuse it. If it gives up by design, test it with { mayGiveUp: true }`;
}

function failure(engine: Engine, name: string, table: Table, mayGiveUp: boolean, first: Trial): Error {
  // The words must stay the same, or a wrong answer could shrink into some milder fault.
  const wordsOf = ({ fault }: Trial) => fault?.replace(/-?\d[\d.e+-]*/g, '');
  const failsAlike = (simpler: Table) =>
    hintsHold(simpler) && wordsOf(trial(engine, simpler, mayGiveUp)) === wordsOf(first);
  const ranToALimit = first.result?.status === 'stopped' && first.result.reason !== 'incomplete';
  const small = ranToALimit ? table : shrink(table, failsAlike);
  const { fault = 'it failed once, and not when run again', cause } = trial(engine, small, mayGiveUp);
  const replay = `testEngine(engine, { ${mayGiveUp ? 'mayGiveUp: true, ' : ''}only: game });`;
  const message = `Engine ${engine.name} fails on ${name}${JSON.stringify(small) === JSON.stringify(table) ? '' : ', cut down to a smaller game'}: ${fault}.

To replay it:

const game: Table = ${showTable(small)};
${replay} // or solve(specOfTable(game), { engine })`;
  return new Error(message, cause === undefined ? undefined : { cause });
}
