import { measuredNote, SAFE_CSV } from '@turnwise/workbench/internal';
import { stringify } from 'csv-stringify/browser/esm/sync';
import {
  type Axis,
  type GameSpec,
  parseAxis,
  type SweepRow,
  sharedAudit,
  sweepPoint,
  sweepRow,
  sweepSize,
} from 'turnwise';
import { count, number } from '../ui/words';
import { engineOf, gameOf } from './game';
import { type Grade, gradeOf, noted } from './grade';
import { heatOf } from './heat';
import { type Lineup, playOut } from './players';
import { report } from './progress';
import type { Setup } from './protocol';
import { paramsOf } from './settings';

const MOST_POINTS = 20_000;
/** Sending the points so far takes at most this share of the time. */
const NEWS_SHARE = 0.1;

/** Solves every combination of ranges such as `hp=10..50:5` or, given a lineup, measures it, and draws the values. */
export function drawSweep(setup: Setup, ranges: readonly string[], timeLimit?: number, lineup?: Lineup) {
  const game = gameOf(setup.code);
  const axes = ranges.map(parseAxis);
  const size = sweepSize(axes);
  if (size > MOST_POINTS) {
    throw new Error(`${count(size, 'point')} is past the playground's ${number(MOST_POINTS)}. Take larger steps.`);
  }
  const audit = sharedAudit();
  const rows: SweepRow[] = [];
  let [sent, nextNews] = [0, 0];

  /** The page keeps the points so far, since Stop leaves it no worker to ask. */
  function onProgress(): void {
    const [text, now] = [`${number(rows.length)} of ${count(size, 'point')} done.`, performance.now()];
    if (rows.length === sent || now < nextNews) {
      report(text);
      return;
    }
    sent = rows.length;
    report(text, pictureOf(axes, rows, lineup));
    nextNews = now + (performance.now() - now) / NEWS_SHARE;
  }

  const method = lineup
    ? { measure: (spec: GameSpec) => playOut(spec, setup, lineup, { onStatus: onProgress }) }
    : { engine: engineOf(setup), hints: setup.hints, audit, timeLimit, onProgress };
  while (rows.length < size) {
    onProgress();
    rows.push(sweepRow(game, sweepPoint(axes, rows.length), { params: paramsOf(setup), ...method }));
  }
  return pictureOf(axes, rows, lineup);
}

function pictureOf(axes: readonly Axis[], rows: readonly SweepRow[], lineup: Lineup | undefined) {
  const size = sweepSize(axes);
  const extent = count(rows.length, 'point') + (rows.length < size ? ` of ${number(size)}` : '');
  const tally = ['solved', 'unsolvable', 'bracketed', 'measured', 'stopped', 'error'].flatMap((status) => {
    const matching = rows.filter((row) => row.status === status).length;
    return matching > 0 ? `${number(matching)} ${status === 'error' ? 'failed' : status}` : [];
  });
  const assumes = [...new Set(rows.flatMap((row) => row.assumes ?? []))];
  const players = rows.find(({ measured }) => measured)?.measured?.players;
  const isProven = rows.every(({ status }) => status === 'solved' || status === 'unsolvable');
  return {
    heat: heatOf(axes, rows),
    csv: csvOf(rows, lineup),
    grade: (players ? 'measured' : gradeOf({ status: isProven ? 'solved' : 'stopped', assumes })) as Grade,
    summary: noted(`${extent}: ${tally.join(', ')}.`, assumes),
    note: players && measuredNote(players),
    firstError: rows.find(({ status }) => status === 'error')?.reason,
  };
}

/** A measured table has no column `value`, so that nobody takes a mean for a proven one. */
function csvOf(rows: readonly SweepRow[], lineup: Lineup | undefined): string {
  const records = rows.map(({ point, status, value, bestValue, provenBound, measured, assumes = [] }) => {
    const { mean, low, high, success, runs, unfinished, players } = measured ?? {};
    const cast = { player: players?.player, opponent: players?.opponent, seed: lineup?.seed };
    const values = lineup
      ? { mean, low, high, success: success?.mean, runs, unfinished, ...cast }
      : { value, bestValue, provenBound };
    return [...Object.entries(point), ...Object.entries({ status, ...values, assumes: assumes.join(' ') })];
  });
  const table = [records[0].map(([name]) => name), ...records.map((record) => record.map(([, value]) => value))];
  return stringify(table, SAFE_CSV);
}
