// Prints a Markdown table for each area. Every figure is of a whole process, start-up included.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Case } from './case';
import { areas } from './cases/areas';
import { HEAD, Row, SIZES } from './row';

const { values, positionals: words } = parseArgs({
  options: {
    all: { type: 'boolean' },
    list: { type: 'boolean' },
    'no-command': { type: 'boolean' },
    repeats: { type: 'string', default: '1' },
    sizes: { type: 'string', default: SIZES.join() },
  },
  allowPositionals: true,
});
const repeats = Number(values.repeats);
const sizes = values.sizes.split(',');
if (!Number.isInteger(repeats) || repeats < 1) quit('--repeats must be a whole number from 1.');
if (!sizes.every((size) => SIZES.includes(size))) quit(`--sizes must be a list out of ${SIZES.join(', ')}.`);

const mentions = (name: string): boolean => words.some((word) => name.toLowerCase().includes(word.toLowerCase()));
const isChosen = (area: string, { name, isSlow }: Case): boolean =>
  mentions(name) || ((words.length === 0 || mentions(area)) && (values.all || !isSlow));
const tables = Object.entries(areas)
  .map(([area, cases]) => ({ area, cases: cases.filter((item) => isChosen(area, item)) }))
  .filter(({ cases }) => cases.length > 0);
if (tables.length === 0) quit(`No area or row is named ${words.join(' or ')}. --list shows them all.`);

const print = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

function quit(message: string): never {
  console.error(message);
  process.exit(2);
}

function cellsOf(item: Case): string[] {
  try {
    return values.list ? [item.name] : new Row(item, repeats, !values['no-command']).cells(sizes);
  } catch (error) {
    console.error(`${item.name}: ${(error as Error).message}`);
    process.exitCode = 1;
    return [item.name, 'failed'];
  }
}

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores.

Times are CPU seconds, as library / command; the usual size runs in one alone. The other columns are of the largest size. Growth is the time for each unit
counted there, over that at the usual size. A speed above 1× means that the row is faster than its rival.`);
for (const { area, cases } of tables) {
  console.log(`\n### ${area}\n`);
  print(HEAD);
  print(HEAD.map((_, at) => (at === 0 || at === HEAD.length - 1 ? '---' : '--:')));
  for (const item of cases) print(cellsOf(item));
}
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
