import type { judgeFiles } from './judge-files';
import type { tasks } from './tasks';

/** Something to time in a process of its own. */
export type Program =
  | { readonly task: keyof typeof tasks }
  | { readonly command: string; readonly answerIn?: (output: string) => unknown }
  | { readonly cpp: string }
  | { readonly emptyNode: true };

/** One line of the table. Our answer must equal that of every rival, and `answer` or that of `sameAs` if given. */
export interface Row {
  readonly name: string;
  readonly ours: Program;
  readonly rivals?: Readonly<Record<string, Program>>;
  readonly answer?: unknown;
  readonly sameAs?: Program;
  readonly input?: keyof typeof judgeFiles;
  /** Compare elapsed time, not CPU time. */
  readonly byClock?: boolean;
  /** Runs only when asked for by name, or with --all. */
  readonly slow?: boolean;
}

type Task = keyof typeof tasks;

const againstCpp = (name: string, task: Task): Row => ({
  name,
  ours: { task },
  rivals: { 'tuned C++': { cpp: task } },
});
const known = (name: string, task: Task, answer: unknown): Row => ({ name, ours: { task }, answer });
const like = (name: string, task: Task, other: Task): Row => ({ name, ours: { task }, sameAs: { task: other } });
const judged = (name: string, game: string, input: Row['input']): Row => ({
  name: `turnwise judge ${game}, ${name}`,
  ours: { command: `judge ${game}` },
  rivals: { 'plain C++': { cpp: game } },
  input,
});
const command = (line: string, answer: unknown, answerIn: (output: string) => unknown): Row => ({
  name: `turnwise ${line.replace(' --json', '')}`,
  ours: { command: line, answerIn },
  answer,
});

const field = (name: string) => (output: string) => JSON.parse(output)[name];
const sumOfValues = (csv: string) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .reduce((sum, line) => sum + Number(line.split(',')[3]), 0);
const partySweep = (workers: number): Program => ({
  command: `sweep examples/party.ts --vary bossHp=50..81 --vary bossDamage=5..8 --format csv --workers ${workers}`,
});

// Where an answer is a number here, it is published or can be worked out by hand.
export const rows: readonly Row[] = [
  againstCpp('bfs, dense battle', 'battle'),
  {
    ...againstCpp('bfs, dense battle after six other games (its own time)', 'battle'),
    ours: { task: 'afterOtherGames' },
  },
  {
    name: 'bfs, 15-puzzle (array, 64 bits)',
    ours: { task: 'tiles' },
    rivals: { 'tuned C++': { cpp: 'tiles' }, 'std::unordered_set': { cpp: 'tiles-usual' } },
  },
  againstCpp('bfs, pancakes (array, 40 bits)', 'pancakes'),
  againstCpp('bfs, peg solitaire (33 flags, 76 moves)', 'pegs'),
  againstCpp('bfs, Hanoi (array, dense)', 'hanoi'),
  againstCpp('bfs, raid (records, dense)', 'raid'),
  known('bfs, corridors (600 flags)', 'corridors', 598),
  {
    name: 'bfs, small dense battle',
    ours: { task: 'battleByBfs' },
    rivals: { 'abstract-astar': { task: 'abstractAstar' }, 'plain Immer': { task: 'immer' } },
  },
  like('dijkstra, small dense battle', 'battleByDijkstra', 'battleByBfs'),
  like('dp, small dense battle', 'battleByDp', 'battleByBfs'),
  known('dijkstra, tolls (fractional costs)', 'tolls', 5500),
  known('dijkstra, 1000 wizard duels', 'manySmall', 953),

  {
    name: 'bfs, huge battle, no hints, with its plan',
    ours: { task: 'hugeBattle' },
    rivals: { 'tuned C++': { cpp: 'huge-battle' } },
    slow: true,
  },
  known('bfs, huge battle, prefer', 'battleWithPrefer', 46),
  known('dijkstra, huge battle, bound', 'battleWithBound', 46),
  {
    name: 'dijkstra, huge battle, both hints',
    ours: { task: 'battleWithHints' },
    rivals: { 'abstract-astar, bound': { task: 'abstractAstarWithBound' } },
  },
  known('dijkstra, 15-puzzle, bound', 'aStar', 46),
  known('ida-star, 15-puzzle, bound', 'idaStar', 46),
  known('beam, 15-puzzle, bound', 'beam', 46),

  known('dp, chain of a million', 'chain', 1e6),
  known('dp, pig to 100 (dice, opponent, cycles)', 'pig', 0.5305927),
  known('dp, connect four 5x4 (lists, symmetry)', 'connectFour', 0),
  known('explore, connect four 5x4', 'explore', 3_945_711),
  known('evaluate, pig held at 20', 'evaluate', 0.5347),
  like('explain, medium battle', 'explain', 'medium'),
  like('analyse, medium battle', 'analyse', 'medium'),
  known('graph, medium battle', 'graph', 'solved'),
  known('check, medium battle', 'check', 'passed'),
  known('compare, medium battle', 'compare', true),
  like('sweep, 250 x 40 battles', 'sweep', 'sweepBySolve'),

  judged('10,000 long fights', 'doraemon', 'longFights'),
  judged('30,000 random fights', 'doraemon', 'anyFights'),
  judged('10,000 with weak skills', 'warcraft', 'weakSkills'),
  judged('50,000 random fights', 'warcraft', 'anySkills'),
  {
    ...judged('one fight', 'doraemon', 'oneFight'),
    rivals: { 'empty Node': { emptyNode: true } },
    sameAs: { cpp: 'doraemon' },
  },
  command('solve examples/duel.ts --json', 'solved', field('status')),
  command('solve examples/pig.ts --set goal=100 --json', '0.5305927', (output) => field('value')(output).toFixed(7)),
  command('check warcraft --json', 'passed', field('status')),
  command('compare warcraft --json', true, field('agree')),
  command('explain examples/party.ts --json', 'solved', field('status')),
  command('graph warcraft', 'digraph', (output) => output.match(/digraph/)?.[0]),
  command('play examples/party.ts', 'Turn 1', (output) => output.match(/Turn 1/)?.[0]),
  command('new FILE', 'Wrote', (output) => output.match(/Wrote/)?.[0]),
  {
    name: 'turnwise sweep, 250 x 40 battles',
    ours: { command: 'sweep doraemon --vary maxHp=1..250 --vary enemies=1..40 --format csv', answerIn: sumOfValues },
    sameAs: { task: 'sweepBySolve' },
  },
  {
    name: 'turnwise sweep, 128 parties, two workers',
    ours: partySweep(2),
    rivals: { 'one worker': partySweep(1) },
    byClock: true,
  },
];
