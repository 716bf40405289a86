import type { GameSpec, State } from '@turnwise/core';
import { changesBetween } from '@turnwise/workbench/internal';
import { safeText } from './text';

const WIDTH = 48;

/** All that a move changed, on as many lines as it takes. */
export function showChanges(spec: GameSpec, before: State, after: State): string {
  return wrap(changesBetween(spec, before, after).map(safeText));
}

/** Joins phrases with commas, and breaks lines only between them. */
function wrap(phrases: readonly string[]): string {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + phrase.length < WIDTH) lines[lines.length - 1] += `, ${phrase}`;
    else lines.push(phrase);
  }
  return lines.join(',\n');
}
