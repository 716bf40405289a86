import type { Strategy } from '@turnwise/core';
import { loadExport } from './module';

/** The strategy that a file exports. `names` are the built-in players that the user may have meant. */
export function loadStrategy(file: string, names?: readonly string[]): Promise<Strategy> {
  return loadExport(file, {
    what: 'strategy',
    names,
    fits: (value): value is Strategy => typeof value === 'function',
    example: "export default (s) => (s.hp < 10 ? 'heal' : 'strike')",
  });
}
