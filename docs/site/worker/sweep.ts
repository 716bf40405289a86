import { stringify } from 'csv-stringify/browser/esm/sync';
import { parseAxis, sweepPoint, sweepRow, sweepSize } from 'turnwise';
import { count, number } from '../ui/words';
import { engineOf, gameOf } from './game';
import { gradeOf, noted } from './grade';
import { heatOf } from './heat';
import { report } from './progress';
import type { Setup } from './protocol';
import { paramsOf } from './settings';

const MOST_POINTS = 20_000;

/** Solves every combination of ranges such as `hp=10..50:5`, and draws the values. */
export function drawSweep(setup: Setup, ranges: readonly string[], timeLimit?: number) {
  const game = gameOf(setup.code);
  const axes = ranges.map(parseAxis);
  const size = sweepSize(axes);
  if (size > MOST_POINTS) {
    throw new Error(`${count(size, 'point')} is past the playground's ${number(MOST_POINTS)}. Take larger steps.`);
  }
  const options = { params: paramsOf(setup), engine: engineOf(setup), hints: setup.hints, timeLimit };
  const rows = Array.from({ length: size }, (_, index) => {
    const onProgress = () => report(`${number(index)} of ${count(size, 'point')} solved.`);
    onProgress();
    return sweepRow(game, sweepPoint(axes, index), { ...options, onProgress });
  });
  const tally = ['solved', 'unsolvable', 'stopped', 'error'].flatMap((status) => {
    const matching = rows.filter((row) => row.status === status).length;
    return matching > 0 ? `${number(matching)} ${status === 'error' ? 'failed' : status}` : [];
  });
  const assumes = [...new Set(rows.flatMap((row) => row.assumes ?? []))];
  const keys = axes.map(({ key }) => key);
  const table = rows.map(({ point, status, value, assumes = [] }) => [
    ...keys.map((key) => point[key]),
    status,
    value,
    assumes.join(' '),
  ]);
  return {
    heat: heatOf(axes, rows),
    csv: stringify([[...keys, 'status', 'value', 'assumes'], ...table], {
      escape_formulas: true,
      cast: { boolean: String },
    }),
    grade: gradeOf({
      status: rows.every(({ status }) => status === 'solved' || status === 'unsolvable') ? 'solved' : 'stopped',
      assumes,
    }),
    summary: noted(`${count(size, 'point')}: ${tally.join(', ')}.`, assumes),
    firstError: rows.find(({ status }) => status === 'error')?.reason,
  };
}
