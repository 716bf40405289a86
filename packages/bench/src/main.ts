// Prints one Markdown table. Every figure is of a whole process, start-up included.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { hasCompiler, type Measurement, measure } from './measure';
import { type Program, type Row, rows } from './rows';

/** A program is run again, up to this often, while its runs have taken less than `REPEAT_SECONDS`. */
const MAX_RUNS = Number(process.env.BENCH_RUNS ?? 5);
const REPEAT_SECONDS = 4;

const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
const chosen = rows.filter((row) =>
  positionals.length > 0 ? positionals.some((part) => row.name.includes(part)) : values.all || !row.slow,
);

const canRun = (program: Program): boolean => hasCompiler || !('cpp' in program);
const secondsOf = (run: Measurement, row: Row): number => (row.byClock ? run.clockSeconds : run.cpuSeconds);
const figure = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toPrecision(value < 0.1 ? 2 : 3));

function median(program: Program, row: Row): Measurement {
  const runs: Measurement[] = [];
  for (let spent = 0; runs.length < MAX_RUNS && spent < REPEAT_SECONDS; spent += runs[0].clockSeconds) {
    runs.push(measure(program, row.input));
  }
  return runs.sort((a, b) => secondsOf(a, row) - secondsOf(b, row))[runs.length >> 1];
}

function cellsOf(row: Row): string[] {
  const ours = median(row.ours, row);
  const answers = row.answer === undefined ? [] : [String(row.answer)];
  if (row.sameAs && canRun(row.sameAs)) answers.push(measure(row.sameAs, row.input).answer as string);
  const races = Object.entries(row.rivals ?? {}).map(([name, program]) => {
    if (!canRun(program)) return `${name}: skipped, no compiler`;
    const theirs = median(program, row);
    if (theirs.answer !== undefined) answers.push(theirs.answer);
    return `${figure(secondsOf(theirs, row) / secondsOf(ours, row))}× ${name} (${figure(secondsOf(theirs, row))} s)`;
  });
  const wrong = answers.find((answer) => answer !== ours.answer);
  if (wrong !== undefined) throw new Error(`${row.name}: got ${ours.answer?.slice(0, 80)}, not ${wrong.slice(0, 80)}`);

  const { stats } = ours;
  return [
    `${row.name}${row.byClock ? ', elapsed' : ''}${answers.length === 0 ? ' (answer unchecked)' : ''}`,
    figure(secondsOf(ours, row)),
    stats ? stats.stored.toLocaleString('en') : '',
    stats ? figure(Math.max(stats.stored, stats.expanded) / ours.cpuSeconds / 1e6) : '',
    stats && stats.stored >= 10_000 ? figure(stats.bytes / stats.stored) : '',
    (ours.peakBytes / 1e6).toFixed(0),
    races.join('; '),
  ];
}

const print = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores\n`);
print(['Work', 'CPU s', 'States', 'Million a second', 'Bytes each', 'Peak MB', 'Speed against a rival']);
print(['---', '--:', '--:', '--:', '--:', '--:', '---']);
for (const row of chosen) print(cellsOf(row));
