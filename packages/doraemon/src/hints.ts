import type { FieldOptions } from '@turnwise/core';
import type { Battle } from './params';

/**
 * More hp is never worse: the same moves then leave at least as much after every turn. There is no such hint for sp,
 * because the skill may kill fewer enemies with more of it.
 */
export const hpPreference: FieldOptions = { prefer: 'more' };

/**
 * Sp rises by 2 a turn at most, on average. A strike gives 1 and the enemies give their number modulo 3, so strikes in a
 * row give 3, 2, 1, 3, 2, 1…, and other moves give 2 at most. The 3 comes only from a multiple of 3 enemies: counting
 * that extra point in advance makes the limit hold for every single turn.
 */
const SP_PER_TURN = 2;
const SP_AFTER_SKILL = 2;
const spInAdvance = (enemies: number): number => (enemies % 3 === 0 ? 1 : 0);

/**
 * The turns needed in an easier battle, where Doraemon cannot die, gains the most sp every turn, and the skill kills as
 * many as it would with any smaller sp. There, play is a series of charges: some strikes, then the skill. No charge
 * after the first beats the best rate of kills a turn, and sp in hand gives the first a head start.
 */
export function turnsAtLeast({
  maxSp,
  skillKills,
  enemies,
}: Battle): (state: { sp: number; enemies: number }) => number {
  const table = [0];
  for (let sp = 1; sp <= maxSp; sp++) table.push(Math.max(table[sp - 1], Math.min(enemies, skillKills[sp - 1])));

  // The best rate, as a fraction so that the bound is exact. Striking alone kills 1 a turn.
  let kills = 1;
  let turns = 1;
  for (let strikes = 0, sp = SP_AFTER_SKILL; sp < maxSp + SP_PER_TURN; strikes++, sp += SP_PER_TURN) {
    const killed = strikes + table[Math.min(sp, maxSp)];
    if (killed * turns <= kills * (strikes + 1)) continue;
    kills = killed;
    turns = strikes + 1;
  }

  // The table now becomes the head start: kills beyond the best rate, times `turns`.
  for (let sp = maxSp; sp >= 0; sp--) {
    const afterStrike = sp < maxSp ? table[Math.min(maxSp, sp + SP_PER_TURN)] + turns - kills : 0;
    table[sp] = Math.max(0, table[sp] * turns - kills, afterStrike);
  }
  return (s) =>
    Math.max(1, Math.ceil((s.enemies * turns - table[Math.min(maxSp, s.sp + spInAdvance(s.enemies))]) / kills));
}
