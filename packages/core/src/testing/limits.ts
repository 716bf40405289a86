import { solve } from '../engines/solve';
import type { Engine, Facts } from '../search/contract';
import type { Limits } from '../search/options';
import type { StopReason } from '../search/stopped';
import { array, int } from '../spec/fields';
import type { GameSpec } from '../spec/game-spec';
import { showValue } from '../spec/show';

/** Each limit, with the reason that it must give. */
const LIMITS: readonly (readonly [StopReason, Limits])[] = [
  ['aborted', { signal: { aborted: true } }],
  ['states', { maxStates: 100 }],
  ['memory', { maxMemory: 200_000 }],
  ['time', { timeLimit: 10 }],
];

/** Wide states fill the memory soon, even for an engine that holds only one line of play. */
const BALLAST = 32;

/** What an engine does wrong at a limit, if anything, in a game of this kind. */
export function faultAtLimits(engine: Engine, facts: Facts, mayGiveUp: boolean): string | undefined {
  for (const [reason, limits] of LIMITS) {
    const result = solve(endlessGame(facts), { ...limits, engine });
    // Every search meets an aborted signal at once, so giving up there means that the stop was swallowed.
    if (result.reason === reason || (mayGiveUp && result.reason === 'incomplete' && reason !== 'aborted')) continue;
    const ended = result.status === 'stopped' ? `stopped as '${result.reason}'` : `ended as '${result.status}'`;
    return `on an endless game with ${showValue(limits)} it ${ended}, not as '${reason}'. A limit ends a search by an exception, which the engine must let through`;
  }
}

/** One line of play that is too long to finish. */
function endlessGame({ objective, chance, opponent, bound, equalCosts }: Facts): GameSpec {
  const spec: GameSpec<{ steps: number; ballast: number[] }> = {
    objective,
    chance,
    state: { steps: int(), ballast: array(BALLAST, int()) },
    start: { steps: 0, ballast: Array(BALLAST).fill(0) },
    actions: { step: { cost: equalCosts ? 1 : () => 1, apply: (s) => s.steps++ } },
    won: (s) => s.steps === 2 ** 31,
    isOpponentTurn: opponent ? (s) => s.steps % 2 === 1 : undefined,
    bound: bound ? () => 0 : undefined,
  };
  return spec as GameSpec;
}
