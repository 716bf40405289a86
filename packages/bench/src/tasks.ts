// What the library rows run, each in a process of its own.
import type { Engine, GameSpec, SolveOptions, Stats } from 'turnwise';
import * as turnwise from 'turnwise';
import doraemon from 'turnwise/doraemon';
import { battle, chain, corridors, hanoi, pancakes, pegs, raid, tiles, tolls } from './games';

const { analyse, beam, bfs, check, compare, dijkstra, dp, evaluate, explain, explore, graph, idaStar, solve } =
  turnwise;

/** An answer to check, and what the search cost. */
export interface Done {
  readonly answer: unknown;
  readonly stats?: Stats;
  /** CPU time spent on preparing, which is not to count. */
  readonly ignoredSeconds?: number;
}

const rounded = (value: number | null | undefined, digits = 7) => Number(value?.toFixed(digits));

/** The answer is the value or, where nothing wins, the number of states. */
function solved<S>(spec: GameSpec<S>, options?: SolveOptions<S>): Done {
  const { status, value, stats } = solve(spec, options);
  return { answer: status === 'solved' ? rounded(value) : stats.stored, stats };
}

const unhinted = (maxHp: number, enemies: number, engine: Engine) =>
  solved(doraemon.spec(battle(maxHp, enemies)), { engine, hints: false });

const examples = {
  connectFour: async () => (await import('../../../examples/connect-four')).default,
  pig: async () => (await import('../../../examples/pig')).default,
  puzzle: async () => (await import('../../../examples/sliding-puzzle')).default,
  wizard: async () => (await import('../../../examples/aoc-wizard')).default,
};
const rivals = () => import('./rivals');

/** Korf's board 9, which takes 46 moves. */
const BOARD = [3, 14, 9, 11, 5, 4, 8, 2, 13, 12, 6, 7, 10, 1, 15, 0];
const medium = () => doraemon.spec(battle(200, 30));

export const tasks = {
  battle: () => unhinted(8000, 250, bfs),
  battleByDijkstra: () => unhinted(2000, 150, dijkstra),
  battleByDp: () => unhinted(2000, 150, dp),
  battleByBfs: () => unhinted(2000, 150, bfs),
  battleWithBound: () => solved(doraemon.spec(battle(20_000, 400)), { hints: ['bound'] }),
  battleWithPrefer: () => solved(doraemon.spec(battle(20_000, 400)), { hints: ['prefer'] }),
  battleWithHints: () => solved(doraemon.spec(battle(20_000, 400))),
  hugeBattle() {
    const { plan, stats } = solve(doraemon.spec(battle(20_000, 400)), { hints: false });
    return { answer: plan?.length, stats };
  },
  abstractAstar: async () => ({ answer: (await rivals()).byAbstractAstar(battle(2000, 150), () => 0) }),
  async abstractAstarWithBound() {
    const big = battle(20_000, 400);
    return { answer: (await rivals()).byAbstractAstar(big, doraemon.spec(big).bound as () => number) };
  },
  immer: async () => ({ answer: (await rivals()).byImmer(battle(2000, 150)) }),

  tiles: () => solved(tiles(), { maxStates: 5e6 }),
  hanoi: () => solved(hanoi(12)),
  pancakes: () => solved(pancakes(10)),
  pegs: () => solved(pegs(), { maxStates: 5e6 }),
  raid: () => solved(raid(6)),
  corridors: () => solved(corridors(300)),
  tolls: () => solved(tolls(2000)),
  chain: () => solved(chain(1e6), { engine: dp }),
  afterOtherGames() {
    for (const spec of [hanoi(8), pancakes(8), raid(4), tolls(200), corridors(40), medium()] as GameSpec[]) {
      for (const engine of [undefined, dijkstra, dp]) solve(spec, { engine });
    }
    solve(medium(), { hints: false });
    const { user, system } = process.cpuUsage();
    return { ...unhinted(8000, 250, bfs), ignoredSeconds: (user + system) / 1e6 };
  },
  async manySmall() {
    const wizard = await examples.wizard();
    const values = Array.from({ length: 1000 }, () => solve(wizard.spec({ bossLife: 55, bossDamage: 8 })).value);
    return { answer: [...new Set(values)].join() };
  },

  aStar: async () => solved((await examples.puzzle()).spec({ tiles: BOARD })),
  idaStar: async () => solved((await examples.puzzle()).spec({ tiles: BOARD }), { engine: idaStar }),
  beam: async () => solved((await examples.puzzle()).spec({ tiles: BOARD }), { engine: beam }),
  pig: async () => solved((await examples.pig()).spec({ goal: 100 })),
  connectFour: async () => solved((await examples.connectFour()).spec({ width: 5, height: 4 })),

  async explore() {
    const { states, stats } = explore((await examples.connectFour()).spec({ width: 5, height: 4 }));
    return { answer: states, stats };
  },
  async evaluate() {
    const { value, stats } = evaluate((await examples.pig()).spec({ goal: 100 }), (s) =>
      s.pot < 20 ? 'roll' : 'hold',
    );
    return { answer: rounded(value, 4), stats };
  },
  medium: () => solved(medium()),
  explain() {
    const { value, stats } = explain(medium());
    return { answer: value, stats };
  },
  analyse() {
    const analysis = analyse(medium());
    return { answer: analysis.status === 'complete' && analysis.value, stats: analysis.stats };
  },
  check: () => ({ answer: check(medium()).status }),
  compare: () => ({ answer: compare(medium(), { engines: [bfs, dijkstra, dp, beam] }).agree }),
  graph: () => ({ answer: graph(medium()).status }),
  sweep() {
    const rows = turnwise.sweep(doraemon, ['maxHp=1..250', 'enemies=1..40'].map(turnwise.parseAxis));
    return { answer: rows.reduce((sum, row) => sum + (row.value ?? 0), 0) };
  },
  sweepBySolve() {
    let answer = 0;
    for (let maxHp = 1; maxHp <= 250; maxHp++) {
      for (let enemies = 1; enemies <= 40; enemies++) {
        answer += solve(doraemon.spec({ maxHp, enemies }), { hints: false }).value ?? 0;
      }
    }
    return { answer };
  },
} satisfies Record<string, () => Done | Promise<Done>>;
