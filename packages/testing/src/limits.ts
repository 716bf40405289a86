import {
  array,
  type Engine,
  type GameSpec,
  int,
  type Limits,
  type Result,
  type StopReason,
  showValue,
  solve,
} from '@turnwise/core';
import type { Facts } from '@turnwise/core/engine';

const TIME_LIMIT = 10;
/** The limits on states and time are met within this many moves, so a fast machine gives a slow one's verdict. */
const SHORT_LINE = 100;

/** Each limit, with the reason that it must give. */
const LIMITS: readonly (readonly [StopReason, Limits])[] = [
  ['aborted', { signal: { aborted: true } }],
  ['states', { maxStates: SHORT_LINE }],
  ['memory', { maxMemory: 200_000 }],
  ['time', { timeLimit: TIME_LIMIT }],
];

/** Wide states fill the memory soon, even for an engine that holds only one line of play. */
const BALLAST = 32;

/** What an engine does wrong at a limit, if anything, in a game of this kind. */
export function faultAtLimits(engine: Engine, facts: Facts, mayGiveUp: boolean): string | undefined {
  for (const [reason, limits] of LIMITS) {
    const where = `on an endless game with ${showValue(limits)}`;
    let result: Result;
    try {
      result = solve(endlessGame(facts, reason === 'time' ? TIME_LIMIT / SHORT_LINE : 0), { ...limits, engine });
    } catch (error) {
      return `${where} it threw ${String(error).replace(/\.$/, '')}`;
    }
    // Every search meets an aborted signal at once, so giving up there means that the stop was swallowed.
    if (result.reason === reason || (mayGiveUp && result.reason === 'incomplete' && reason !== 'aborted')) continue;
    const ended = result.status === 'stopped' ? `stopped as '${result.reason}'` : `ended as '${result.status}'`;
    return `${where} it ${ended}, not as '${reason}'. A limit ends a search by an exception, which the engine must let through`;
  }
}

/** One line of play that is too long to finish. */
function endlessGame({ objective, chance, opponent, bound, equalCosts }: Facts, msPerMove: number): GameSpec {
  const step = (s: { steps: number }): void => {
    for (const due = performance.now() + msPerMove; performance.now() < due; );
    s.steps++;
  };
  const spec: GameSpec<{ steps: number; ballast: number[] }> = {
    objective,
    chance,
    state: { steps: int(), ballast: array(BALLAST, int()) },
    start: { steps: 0, ballast: Array(BALLAST).fill(0) },
    actions: { step: { cost: equalCosts ? 1 : () => 1, apply: step } },
    won: (s) => s.steps === 2 ** 31,
    isOpponentTurn: opponent ? (s) => s.steps % 2 === 1 : undefined,
    bound: bound ? () => 0 : undefined,
  };
  return spec as GameSpec;
}
