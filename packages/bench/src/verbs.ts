// What a job can ask for, in the library and on the command line.
import type { Game, GameSpec, SweepRow, Tuning } from 'turnwise';

/** What is read from a result. `count` is the amount of work, such as states or games. */
export interface Reading {
  readonly answer: unknown;
  readonly count?: number;
  readonly stats?: { readonly stored: number; readonly bytes: number };
}

/** What the library's side of a verb is given. `engine` and `strategy` are still names. */
export interface VerbInput {
  readonly turnwise: typeof import('turnwise');
  readonly game: Game;
  readonly module: string;
  readonly spec: GameSpec;
  readonly params: Readonly<Record<string, unknown>> | undefined;
  // biome-ignore lint/suspicious/noExplicitAny: each verb has options of its own
  readonly options: any;
}

interface Verb {
  readonly library?: (setting: VerbInput) => unknown;
  /** The command's name, then the options that follow the game. */
  readonly command?: readonly string[];
  /** Takes the library's result, or the command's output: parsed, if it is JSON. */
  // biome-ignore lint/suspicious/noExplicitAny: each verb has a result of its own
  readonly read: (result: any) => Reading;
}

const rounded = (value: number): number => Number(value.toPrecision(7));

/** The answer is the value or, where nothing wins, the number of states. */
const readSearch: Verb['read'] = ({ value, stats }) => ({
  answer: typeof value === 'number' ? rounded(value) : stats.stored,
  count: Math.max(stats.stored, stats.expanded),
  stats,
});
const readCount: Verb['read'] = ({ states, stats }) => ({ answer: states, count: states, stats });
const readRows: Verb['read'] = (rows: { value: number | null }[]) => ({
  answer: rounded(rows.reduce((sum, row) => sum + (row.value ?? 0), 0)),
  count: rows.length,
});
const readStatus: Verb['read'] = ({ status }) => ({ answer: status });
const finds =
  (word: string): Verb['read'] =>
  (text) => ({ answer: text.includes(word) ? word : text });

function solve({ turnwise, spec, options }: VerbInput) {
  return turnwise.solve(spec, { ...options, engine: turnwise.engines.find(({ name }) => name === options.engine) });
}

/** Players by the command's words. The one file is the rule of thumb for the boss. */
async function simulate({ turnwise, spec, options }: VerbInput) {
  const { strategy = 'learn', games, simulations, ...rest } = options;
  if (strategy === 'learn') return turnwise.simulate(spec, turnwise.learn(spec, { games }), rest);
  if (strategy === 'mcts') return turnwise.simulate(spec, turnwise.mcts(spec, { simulations }), rest);
  if (strategy === 'bot') return turnwise.simulate(spec, turnwise.bot(spec), rest);
  const player = strategy === 'random' ? strategy : (await import('./games/boss-strategy')).default;
  return turnwise.simulate(spec, player as never, rest);
}

const inNode = () => import('turnwise/node');

export const verbs = {
  solve: { library: solve, command: ['solve', '--json', '--threads', '1'], read: readSearch },
  /** The same where the value is only bracketed. */
  bracket: {
    library: solve,
    command: ['solve', '--json', '--threads', '1'],
    read: ({ value, bestValue = value, stats }) => readSearch({ value: bestValue, stats }),
  },
  /** The same without the command, where the plan is too long to print. */
  value: { library: solve, read: readSearch },
  /** The answer is the best plan in hand at a limit. */
  plan: { library: solve, read: (result) => readSearch({ value: result.bestValue, ...result }) },
  /** Each of many solves builds its own spec. */
  solveMany: {
    library({ turnwise, game, params, options }) {
      const audit = options.audit !== false && turnwise.sharedAudit(options.audit === 'light' ? 'light' : undefined);
      return Array.from({ length: options.times }, () => turnwise.solve(game.spec(params), { audit }).value);
    },
    read: (values) => ({ answer: [...new Set(values)].join(), count: values.length }),
  },
  /** Plays the first legal move again and again. */
  step: {
    library({ turnwise, spec, options }) {
      const game = turnwise.play(spec);
      const { state } = game.start();
      const [move] = game.moves(state);
      return Array.from({ length: options.times }, () => game.step(state, move).label);
    },
    read: (labels) => ({ answer: labels[0], count: labels.length }),
  },
  saveAndLoad: {
    library({ turnwise, spec }) {
      const text = JSON.stringify(turnwise.savePlayer(turnwise.solve(spec).policy, { reach: 'all' }));
      return turnwise.loadPolicy(spec, JSON.parse(text))(spec.start);
    },
    read: ({ label }) => ({ answer: label }),
  },
  solveOnThreads: {
    library: async ({ module, params, options }) => (await inNode()).solveAsync(module, { ...options, params }),
    command: ['solve', '--json'],
    read: readSearch,
  },
  explore: { library: ({ turnwise, spec }) => turnwise.explore(spec), read: readCount },
  exploreOnThreads: {
    library: async ({ module, params, options }) => (await inNode()).exploreAsync(module, { ...options, params }),
    read: readCount,
  },
  simulateOnThreads: {
    library: async ({ module, params, options }) => (await inNode()).simulateAsync(module, { ...options, params }),
    command: ['simulate', '--json'],
    read: ({ mean, runs }) => ({ answer: mean, count: runs }),
  },
  /** Values the strategy of holding at 20, in Pig. */
  evaluate: {
    library: ({ turnwise, spec }) => turnwise.evaluate(spec, (s) => ((s.pot as number) < 20 ? 'roll' : 'hold')),
    read: ({ value, stats }) => readSearch({ value: Number(value.toFixed(4)), stats }),
  },
  simulate: {
    library: simulate,
    command: ['simulate', '--json', '--threads', '1'],
    read: ({ mean, runs }) => ({ answer: mean.toFixed(2), count: runs }),
  },
  /** The same, where the work is in the practice. */
  learn: {
    library: simulate,
    command: ['simulate', '--json', '--threads', '1', '--strategy', 'learn'],
    read: ({ mean }) => ({ answer: mean }),
  },
  /** One decision of `mcts`, at the start. */
  think: {
    library: ({ turnwise, spec, options }) => ({ ...turnwise.mcts(spec, options)(spec.start), ...options }),
    read: ({ label, simulations }) => ({ answer: label, count: simulations }),
  },
  explain: {
    library: ({ turnwise, spec, options }) => turnwise.explain(spec, options),
    command: ['explain', '--json'],
    read: readSearch,
  },
  measuredExplain: {
    library: ({ turnwise, spec, options }) => turnwise.explain(spec, { ...options, simulate: true as const }),
    command: ['explain', '--simulate', '--json'],
    read: ({ simulation, without }) => ({
      answer: simulation.mean.toFixed(3),
      count: simulation.runs * (1 + without.length),
    }),
  },
  analyse: { library: ({ turnwise, spec }) => turnwise.analyse(spec), read: readSearch },
  check: { library: ({ turnwise, spec }) => turnwise.check(spec), command: ['check', '--json'], read: readStatus },
  compare: {
    library: ({ turnwise, spec, options }) =>
      turnwise.compare(spec, { engines: turnwise.engines.filter(({ name }) => options.engine.includes(name)) }),
    command: ['compare', '--json'],
    read: ({ agree }) => ({ answer: agree }),
  },
  graph: {
    library: ({ turnwise, spec }) => turnwise.toDot(turnwise.graph(spec)),
    command: ['graph'],
    read: finds('digraph'),
  },
  sweep: {
    library: ({ turnwise, game, params, options }) =>
      turnwise.sweep(game, options.vary.map(turnwise.parseAxis), { params }),
    command: ['sweep', '--json'],
    read: readRows,
  },
  /** The same with random play measured at each point. */
  measuredSweep: {
    library: ({ turnwise, game, params, options }) =>
      turnwise.sweep(game, options.vary.map(turnwise.parseAxis), {
        params,
        measure: (spec) => turnwise.simulate(spec, 'random', { runs: options.runs }),
      }),
    command: ['sweep', '--json', '--simulate', '--strategy', 'random'],
    read: (rows: SweepRow[]) => readRows(rows.map(({ measured }) => ({ value: measured?.mean }))),
  },
  tune: {
    library: ({ turnwise, game, params, options }) =>
      turnwise.tune(game, turnwise.parseAxis(options.vary), options.target, { params }),
    command: ['tune', '--json'],
    read: ({ found, rows }: Tuning) => ({
      answer: JSON.stringify(found.map(({ point }) => point)),
      count: rows.length,
    }),
  },
  sweepOnWorkers: { command: ['sweep', '--json'], read: readRows },
  judge: {
    command: ['judge'],
    read: (text) => ({ answer: String(text).trim(), count: String(text).trim().split('\n').length }),
  },
  play: { command: ['play'], read: finds('Turn 1') },
} satisfies Record<string, Verb>;

export function verbOf(job: { readonly verb: keyof typeof verbs }): Verb {
  return verbs[job.verb];
}
