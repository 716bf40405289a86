import { type GameSpec, RuleError, TurnwiseError, unknownName } from '@turnwise/core';
import { refuse, validateCount } from '@turnwise/core/internal';
import { type MixedStrategy, simulate } from '@turnwise/players';
import { evaluate } from '@turnwise/workbench';
import { Random } from './random';
import { randomTable } from './random-table';
import { showTable, specOfTable, type Table, type TableMove } from './table';

/** Makes a strategy for a game, as `bot` does. To refuse the game, it throws a `TurnwiseError`. */
export type PlayerMaker = (spec: GameSpec, options: { readonly seed: number }) => MixedStrategy;

/** Options of {@link testPlayer}. */
export interface PlayerTestOptions {
  /** How many random games to try. Default 50. A quarter of them have rounds. */
  readonly runs?: number;
  /** Picks the random games. Default 1. */
  readonly seed?: number;
}

/** What {@link testPlayer} saw, in numbers of random games. */
export interface PlayerTestSummary {
  /** Played with no fault. */
  readonly played: number;
  /** Of those, the games in which it earns the proven value against the best reply. */
  readonly optimal: number;
  /** Refused. */
  readonly refused: number;
}

const OPTIONS = ['runs', 'seed'];
const SHORT_MATCH = { runs: 20, maxTurns: 20 };

/** One choice, in which the second of three moves is the best. */
const choice = (objective: Table['objective'], bad: TableMove, good: TableMove, opponent = false): Table => ({
  objective,
  places: [{ opponent, moves: [bad, good, bad] }],
});

const PLAIN_CHOICES: Record<string, Table> = {
  'a win to a defeat': choice('winChance', { to: 'lost' }, { to: 'won' }),
  'a low cost to a high one': choice('minCost', { to: 'won', cost: 9 }, { to: 'won' }),
  'a high score to a low one': choice('maxScore', { to: 'ended', gain: 1 }, { to: 'ended', gain: 9 }),
  'good odds to bad ones': choice(
    'winChance',
    { to: ['won', 'lost'], weights: [1, 19] },
    { to: ['won', 'lost'], weights: [19, 1] },
  ),
  "the player's defeat, when it moves for the opponent": choice('winChance', { to: 'won' }, { to: 'lost' }, true),
};

/**
 * Tests a player on small games. Its moves must be legal, and depend on the state and the seed alone. It must get plain
 * choices right, for either side, but need not play best. Throws an error that holds the failing game.
 *
 * @example
 * test('my player conforms', () => {
 *   testPlayer((spec, options) => mcts(spec, { ...options, simulations: 100 }));
 * });
 */
export function testPlayer(player: PlayerMaker, options: PlayerTestOptions = {}): PlayerTestSummary {
  if (typeof player !== 'function') refuse('The player', player, 'a function: (spec, options) => strategy');
  for (const name in options) if (!OPTIONS.includes(name)) throw unknownName('option', name, OPTIONS);
  const { runs = 50, seed = 1 } = options;
  validateCount('runs', runs, 0);
  if (!Number.isInteger(seed)) refuse('Option seed', seed, 'a whole number');

  const plain = Object.entries(PLAIN_CHOICES).map(([preference, table]) =>
    attempt('a plain choice', table, player, seed, (spec, strategy) => {
      const { value, optimum } = evaluate(spec, strategy);
      if (!isSameValue(value, optimum)) throw new Error(`It does not prefer ${preference}.`);
      return true;
    }),
  );
  if (!plain.includes(true)) throw new Error('The player refuses every plain choice, so there is nothing to test.');

  const summary = { played: 0, optimal: 0, refused: 0 };
  const random = new Random(seed);
  for (let run = 1; run <= runs; run++) {
    const table = randomTable(random, run % 4 === 0);
    const isOptimal = attempt(`random game ${run} of seed ${seed}`, table, player, seed, (spec, strategy) => {
      const [first, second] = [strategy, player(spec, { seed })].map((one) => simulate(spec, one, SHORT_MATCH).moves);
      if (JSON.stringify(first) !== JSON.stringify(second))
        throw new Error('Two players from one seed played differently.');
      const { value, optimum } = evaluate(spec, strategy, { opponent: 'best' });
      return isSameValue(value, optimum);
    });
    summary[isOptimal === undefined ? 'refused' : 'played']++;
    if (isOptimal) summary.optimal++;
  }
  return summary;
}

/** Makes a strategy for a game, and examines it. Undefined if the player refuses the game. */
function attempt(
  name: string,
  table: Table,
  player: PlayerMaker,
  seed: number,
  examine: (spec: GameSpec, strategy: MixedStrategy) => boolean,
): boolean | undefined {
  const spec = specOfTable(table) as unknown as GameSpec;
  let strategy: MixedStrategy | undefined;
  try {
    strategy = player(spec, { seed });
    return examine(spec, strategy);
  } catch (cause) {
    if (!strategy && cause instanceof TurnwiseError && !(cause instanceof RuleError)) return undefined;
    const problem = cause instanceof Error ? cause.message : String(cause);
    const replay = `const game: Table = ${showTable(table)};\nconst spec = specOfTable(game);\nsimulate(spec, player(spec, { seed: ${seed} }));`;
    throw new Error(`The player fails on ${name}. ${problem}\n\nTo replay it:\n\n${replay}`, { cause });
  }
}

function isSameValue(value: number | null | undefined, optimum: number | null | undefined): boolean {
  return value === optimum || Math.abs((value ?? NaN) - (optimum ?? NaN)) < 1e-6;
}
