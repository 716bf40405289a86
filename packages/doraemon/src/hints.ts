import type { FieldOptions } from '@turnwise/core';
import type { Battle } from './params';
import { turnsUnharmed } from './unharmed';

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

/** Wounds are followed for this many turns, so that the bound stays quick in a long battle. */
const TURNS_FOLLOWED = 64;

/** No play kills more than `headStart[sp] / turns`, plus `kills / turns` a turn. Fractions keep the bound exact. */
interface Pace {
  readonly kills: number;
  readonly turns: number;
  readonly headStart: readonly number[];
}

/**
 * Suppose that sp always rose by the most, and that the skill killed as many as it would with any smaller sp. Play is
 * then a series of charges: some strikes, then the skill. No charge after the first beats the best rate of kills a turn,
 * and sp in hand gives the first a head start.
 */
function bestPace({ maxSp, skillKills, enemies }: Battle): Pace {
  const capped = (sp: number): number => (sp < maxSp ? sp : maxSp);
  const table = new Array<number>(maxSp + 2);
  table[0] = 0;
  for (let sp = 1, most = 0; sp <= maxSp; sp++) {
    if (skillKills[sp - 1] > most) most = Math.min(enemies, skillKills[sp - 1]);
    table[sp] = most;
  }

  // Striking alone kills 1 a turn.
  let kills = 1;
  let turns = 1;
  for (let strikes = 0, sp = SP_AFTER_SKILL; sp < maxSp + SP_PER_TURN; strikes++, sp += SP_PER_TURN) {
    // Not even the best skill would make up for so many strikes.
    if ((strikes + table[maxSp]) * turns <= kills * (strikes + 1)) break;
    const killed = strikes + table[capped(sp)];
    if (killed * turns <= kills * (strikes + 1)) continue;
    kills = killed;
    turns = strikes + 1;
  }

  // The table of kills now becomes that of head starts.
  for (let sp = maxSp; sp >= 0; sp--) {
    const afterStrike = sp < maxSp ? table[capped(sp + SP_PER_TURN)] + turns - kills : 0;
    table[sp] = Math.max(0, table[sp] * turns - kills, afterStrike);
  }
  // A point that is counted in advance may pass the cap.
  table[maxSp + 1] = table[maxSp];
  return { kills, turns, headStart: table };
}

/**
 * The enemies that are left even at the best pace deal damage. Whenever that would be fatal, one of the strikes so far
 * must have been a heal, which leaves one more enemy standing. The battle is hopeless if it takes more heals than turns.
 * All amounts are in parts, of which `one` make a whole.
 */
function turnsWithHeals(hp: number, enemies: number, kills: number, healing: number, one: number): number {
  let turn = 1;
  for (let heals = 0; enemies > kills && turn < TURNS_FOLLOWED; turn++) {
    enemies -= kills;
    for (hp -= enemies; hp < one; hp += healing - one) {
      if (++heals > turn) return Infinity;
      enemies += one;
    }
  }
  return turn - 1 + Math.max(1, Math.ceil(enemies / kills));
}

/** The turns needed if Doraemon could not die, or for the heals that it would take to survive the best pace. */
export function turnsAtLeast(battle: Battle): (state: { hp: number; sp: number; enemies: number }) => number {
  const { kills, turns: one, headStart } = bestPace(battle);
  const healing = Math.floor(battle.maxHp / 5) * one;
  const partsLeft = (enemies: number, sp: number): number => enemies * one - headStart[sp + +(enemies % 3 === 0)];
  const atBestPace = (enemies: number, sp: number): number => Math.max(1, Math.ceil(partsLeft(enemies, sp) / kills));
  const unharmed = turnsUnharmed(battle, atBestPace);

  return (s) => {
    const turns = unharmed(s.enemies, s.sp);
    if ((turns - 1) * s.enemies < s.hp) return turns;
    return Math.max(turns, turnsWithHeals(s.hp * one, partsLeft(s.enemies, s.sp), kills, healing, one));
  };
}
