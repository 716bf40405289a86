// Progress measures found by observation: digits that only rise, or only fall. A move that changes one is on no cycle.
import { digitIn } from '@turnwise/core/internal';
import type { Environment } from '../simulate/environment';

const RISES = 1;
const FALLS = 2;
const BOTH_WAYS = RISES | FALLS;

/** For each digit of a key, the ways in which play has moved it. */
export type Trends = Uint8Array;

/** Call after a move that did not end the game. Returns whether it showed a digit to go both ways. */
export function noteTrends({ codec: { digits }, here, next }: Environment, trends: Trends): boolean {
  let isNew = false;
  for (let at = 0; at < digits.length; at++) {
    if (trends[at] === BOTH_WAYS || digits[at].isOpaque) continue;
    const change = digitIn(next, 0, digits[at]) - digitIn(here, 0, digits[at]);
    if (change !== 0) trends[at] |= change > 0 ? RISES : FALLS;
    isNew ||= trends[at] === BOTH_WAYS;
  }
  return isNew;
}

export function hasOneWayDigit(trends: Trends): boolean {
  return trends.includes(RISES) || trends.includes(FALLS);
}

/** Whether the last move, which did not end the game, took a digit further along its one way. */
export function madeProgress({ codec: { digits }, here, next }: Environment, trends: Trends): boolean {
  for (let at = 0; at < digits.length; at++) {
    if (trends[at] !== RISES && trends[at] !== FALLS) continue;
    const change = digitIn(next, 0, digits[at]) - digitIn(here, 0, digits[at]);
    if (trends[at] === RISES ? change > 0 : change < 0) return true;
  }
  return false;
}
