import { measuredNote, SAFE_CSV } from '@turnwise/workbench/internal';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { type GameSpec, parseAxis, type SweepRow, sharedAudit, sweepPoint, sweepRow, sweepSize } from 'turnwise';
import { count, number } from '../ui/words';
import { engineOf, gameOf } from './game';
import { type Grade, gradeOf, noted } from './grade';
import { heatOf } from './heat';
import { type Lineup, playOut } from './players';
import { report } from './progress';
import type { Setup } from './protocol';
import { paramsOf } from './settings';

const MOST_POINTS = 20_000;

/** Solves every combination of ranges such as `hp=10..50:5` or, given a lineup, measures it, and draws the values. */
export function drawSweep(setup: Setup, ranges: readonly string[], timeLimit?: number, lineup?: Lineup) {
  const game = gameOf(setup.code);
  const axes = ranges.map(parseAxis);
  const size = sweepSize(axes);
  if (size > MOST_POINTS) {
    throw new Error(`${count(size, 'point')} is past the playground's ${number(MOST_POINTS)}. Take larger steps.`);
  }
  const audit = sharedAudit();
  const rows = Array.from({ length: size }, (_, index) => {
    const onProgress = () => report(`${number(index)} of ${count(size, 'point')} done.`);
    onProgress();
    const method = lineup
      ? { measure: (spec: GameSpec) => playOut(spec, setup, lineup, { onStatus: onProgress }) }
      : { engine: engineOf(setup), hints: setup.hints, audit, timeLimit, onProgress };
    return sweepRow(game, sweepPoint(axes, index), { params: paramsOf(setup), ...method });
  });
  const tally = ['solved', 'unsolvable', 'measured', 'stopped', 'error'].flatMap((status) => {
    const matching = rows.filter((row) => row.status === status).length;
    return matching > 0 ? `${number(matching)} ${status === 'error' ? 'failed' : status}` : [];
  });
  const assumes = [...new Set(rows.flatMap((row) => row.assumes ?? []))];
  const players = rows.find(({ measured }) => measured)?.measured?.players;
  const isProven = rows.every(({ status }) => status === 'solved' || status === 'unsolvable');
  return {
    heat: heatOf(axes, rows),
    csv: csvOf(rows, lineup !== undefined),
    grade: (players ? 'measured' : gradeOf({ status: isProven ? 'solved' : 'stopped', assumes })) as Grade,
    summary: noted(`${count(size, 'point')}: ${tally.join(', ')}.`, assumes),
    note: players && measuredNote(players),
    firstError: rows.find(({ status }) => status === 'error')?.reason,
  };
}

/** A measured table has no column `value`, so that nobody takes a mean for a proven one. */
function csvOf(rows: readonly SweepRow[], isMeasured: boolean): string {
  const records = rows.map(({ point, status, value, measured, assumes = [] }) => {
    const { mean, low, high, success, runs, unfinished } = measured ?? {};
    const values = isMeasured ? { mean, low, high, success: success?.mean, runs, unfinished } : { value };
    return [...Object.entries(point), ...Object.entries({ status, ...values, assumes: assumes.join(' ') })];
  });
  const table = [records[0].map(([name]) => name), ...records.map((record) => record.map(([, value]) => value))];
  return stringify(table, SAFE_CSV);
}
