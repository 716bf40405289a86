import { measureOf, optimumOf, showBracket, showProgress } from '@turnwise/core/internal';
import type { GameSpec, Hint, Progress } from 'turnwise';
import { noted } from './grade';
import { report } from './progress';

const MOST_READINGS = 200;

/** What a search knew after expanding so many states. */
export interface Reading {
  readonly expanded: number;
  readonly bestValue: number;
  readonly provenBound: number;
}

/** The page keeps the latest, since Stop leaves it no worker to ask. */
export interface BracketNews {
  readonly headline: string;
  readonly bestMove: string | undefined;
  readonly readings: readonly Reading[];
  readonly measure: string;
  readonly isChance: boolean;
}

/** Follows a search's bracket as it closes. Until the search ends, the bracket rests on all of the `hints`. */
export function bracketWatcher(spec: GameSpec, hints: readonly Hint[]) {
  let readings: Reading[] = [];
  let bestMove: string | undefined;
  const chart = () => ({ readings, measure: measureOf(spec), isChance: spec.objective === 'winChance' });

  function read({ expanded, bestValue, provenBound }: Reading): void {
    if (readings.length === MOST_READINGS) readings = readings.filter((_, at) => at % 2 === 0);
    readings.push({ expanded, bestValue, provenBound });
  }

  function onProgress(progress: Progress): void {
    // A plan is built when it is read, so only a better one is.
    if (progress.bestValue !== readings.at(-1)?.bestValue) bestMove = progress.plan?.[0]?.label;
    read(progress);
    const bracket = showBracket(spec, progress);
    const headline = noted(`So far, ${optimumOf(spec)} is ${bracket}.`, hints);
    report(showProgress(progress), bracket && ({ headline, bestMove, ...chart() } satisfies BracketNews));
  }

  return { onProgress, read, chart };
}
