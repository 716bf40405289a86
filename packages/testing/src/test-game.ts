import {
  engines as builtIn,
  dp,
  type Engine,
  type Game,
  type GameSpec,
  type Limits,
  type Result,
  solve,
  unknownName,
} from '@turnwise/core';
import { type Rules, refusalOf, refuse, rulesWithView, showAnswer } from '@turnwise/core/internal';
import { check, formatCheck } from '@turnwise/workbench';
import { factsOf } from './facts';
import { testHidden } from './hidden';
import { trueValuesOf } from './mixes';
import { answerOf, unfold } from './reference';
import { answerIn, faultIn, leastCostOf, type Truth } from './verify';

/** Options of {@link testGame}. The limits hold for `check` and for each search. */
export interface GameTestOptions<Params = Record<string, unknown>>
  extends Pick<Limits, 'maxStates' | 'maxMemory' | 'timeLimit'> {
  /** For a game with parameters: one set, or a list of sets to test in turn. By default, the game's defaults. */
  readonly params?: Params | readonly Params[];
  /** The engines to compare. By default, every built-in one. Those that refuse the game are left out. */
  readonly engines?: readonly Engine[];
}

/** What {@link testGame} saw, for one set of parameters. */
export interface GameTestSummary {
  /** The value of best play. Undefined if the game is unsolvable, or only bracketed. */
  readonly value: number | undefined;
  /** The reachable, unfinished states. `check` passed in all of them. */
  readonly states: number;
  /** Where the right answer came from. A game too big or too slow for the naive solver has `dp`'s, without hints. */
  readonly reference: 'naive' | 'dp';
  /** The engines that proved the answer. One that would take far longer than the others is stopped, and left out. */
  readonly engines: readonly string[];
}

const OPTIONS = ['params', 'engines', 'maxStates', 'maxMemory', 'timeLimit'];
const MAX_NAIVE_STATES = 20_000;
/** An engine may expand each state this many times, and a small game gets more. */
const EXPANSIONS_PER_STATE = 4;
const LEAST_EXPANSIONS = 10_000;

/**
 * Tests a game. `check` must pass in full; every engine must agree with a naive solver, with hints and without; and each
 * plan or policy must earn its value. Throws an error that says what failed, and with which parameters. A game with a
 * `view` is tested so face up, and then its own policy must earn its value against the best reply.
 *
 * @example
 * test('the duel conforms', () => {
 *   testGame(duel, { params: [{ ogreHp: 10 }, { ogreHp: 45 }] });
 * });
 */
export function testGame<S, Params>(
  game: Game<Params, GameSpec<S>> | GameSpec<S>,
  options: GameTestOptions<NoInfer<Params>> = {},
): GameTestSummary[] {
  for (const name in options) if (!OPTIONS.includes(name)) throw unknownName('option', name, OPTIONS);
  const { params, engines = builtIn, ...limits } = options;
  if (typeof game !== 'object' || game === null) refuse('The game to test', game, 'a game or a spec');
  if (!('spec' in game) && params) refuse('Option params', params, 'left out: a spec has no parameters');
  const sets = (Array.isArray(params) ? params : [params]) as (Params | undefined)[];
  if (sets.length === 0) refuse('Option params', params, 'one or more sets of parameters');

  return sets.map((set) => {
    const rules = rulesWithView('spec' in game ? game.spec(set) : game);
    const fail = (fault: string, cause?: unknown): never => {
      const name = 'spec' in game ? `Game ${game.name}` : 'The game';
      const replay = set ? `\n\nTo replay it: testGame(game, { params: ${JSON.stringify(set)} });` : '';
      throw new Error(`${name} fails. ${fault}${replay}`, cause === undefined ? undefined : { cause });
    };
    return testRules(rules, engines, limits, fail);
  });
}

type Fail = (fault: string, cause?: unknown) => never;

function testRules(rules: Rules, engines: readonly Engine[], limits: Limits, fail: Fail): GameTestSummary {
  const report = check(rules.spec, limits);
  if (report.status !== 'passed') fail(`check says:\n\n${formatCheck(report)}`);
  const { states } = report.coverage;
  if (rules.spec.view) {
    const { reference } = testRules(rulesWithView(rules.spec, { faceUp: true }), engines, limits, fail);
    const { value, stats } = testHidden(rules, limits, fail);
    return { value, states, reference, engines: [stats.engine] };
  }
  const truth = { ...truthOf(rules, states, limits, fail), cost: leastCostOf(rules) };

  const agreed = new Set<string>();
  for (const engine of engines) {
    for (const hints of report.hints.length > 0 ? [true, false] : [true]) {
      if (refusalOf(engine, factsOf(rules, hints))) continue;
      const who = `With engine ${engine.name}${hints ? '' : ' and no hints'},`;
      let fault: string | undefined;
      try {
        const result = solve(rules.spec, { ...limits, ...effortFor(states), engine, hints });
        fault = faultIn(result, truth);
        if (result.status !== 'stopped') agreed.add(engine.name);
      } catch (error) {
        fail(`${who} solve threw ${error}`, error);
      }
      if (fault) fail(`${who} ${fault}.`);
    }
  }
  const { answer, positions } = truth;
  if (agreed.size === 0) fail(`None of the engines proved its answer, which is ${showAnswer(answer)}.`);
  const value = 'value' in answer ? answer.value : undefined;
  return { value, states, reference: positions ? 'naive' : 'dp', engines: [...agreed] };
}

function truthOf(rules: Rules, states: number, limits: Limits, fail: Fail): Truth {
  const positions = states <= MAX_NAIVE_STATES ? unfold(rules) : undefined;
  const values = positions && trueValuesOf(positions, rules);
  const answer = positions && values && answerOf(positions, rules.stakes, values);
  if (answer) return { rules, answer, positions, values };
  const result: Result = solve(rules.spec, { ...limits, engine: dp, hints: false });
  if (result.status === 'stopped') return fail(`dp met the limit on ${result.reason}.`);
  return { rules, answer: answerIn(result) };
}

/** Stops a search that repeats too much work, as `ida-star` does where many lines meet. */
function effortFor(states: number): Limits {
  const signal = { aborted: false };
  const onProgress = ({ expanded }: { expanded: number }) => {
    signal.aborted = expanded > LEAST_EXPANSIONS + EXPANSIONS_PER_STATE * states;
  };
  return { signal, onProgress };
}
