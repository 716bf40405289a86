import { showProgress } from '@turnwise/core/internal';
import type { Progress } from 'turnwise';

const INTERVAL_MS = 80;

type Listener = (text: string, news?: unknown) => void;

let listener: Listener | undefined;
let last = 0;

export function reportTo(listen: Listener): void {
  listener = listen;
}

/** Tells the page how a task is getting on. `news` is for the task's own panel, and is never skipped. */
export function report(text: string, news?: unknown): void {
  if (news === undefined && performance.now() - last < INTERVAL_MS) return;
  last = performance.now();
  listener?.(text, news);
}

export function onProgress(progress: Progress): void {
  report(showProgress(progress));
}
