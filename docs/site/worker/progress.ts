import type { Progress } from 'turnwise';
import { count, number } from '../ui/words';

const INTERVAL_MS = 80;

let listener: ((text: string) => void) | undefined;
let last = 0;

export function reportTo(listen: (text: string) => void): void {
  listener = listen;
}

export function report(text: string): void {
  if (performance.now() - last < INTERVAL_MS) return;
  last = performance.now();
  listener?.(text);
}

export function onProgress({ expanded, ms, bestCost }: Progress): void {
  const best = bestCost < Infinity ? ` The best win so far costs ${number(bestCost)}.` : '';
  report(`${count(expanded, 'state')} expanded in ${(ms / 1000).toFixed(1)} s.${best}`);
}
