import type { FieldOptions } from '@turnwise/core';
import { knapsackOf, NO_KNAPSACK } from './knapsack';
import type { BossFight } from './params';

/** More life or mana is never worse: every move stays legal, and leaves at least as much. */
export const more: FieldOptions = { prefer: 'more' };
/** A weaker boss is never worse: the same moves finish it at least as soon. */
export const less: FieldOptions = { prefer: 'less' };

/** No turn deals more than `(base + extra * mana spent) / price`. Whole numbers keep the bound exact. */
interface Limit {
  readonly base: number;
  readonly extra: number;
  readonly price: number;
}

/** A shorter battle is solved before a knapsack's table is filled. */
const LONG_BATTLE = 8;
const NO_LIMIT: Limit = { base: 1, extra: 0, price: 0 };
/** Every limit is true, so the hunt for the tightest may stop early. */
const MAX_LIMITS_TRIED = 16;

/** `t` turns can spend only the mana in hand and what `t - 1` turns regain. */
function turnsUnder({ base, extra, price }: Limit, bossLife: number, mana: number, manaRegen: number): number {
  return (bossLife * price - extra * (mana - manaRegen)) / (base + extra * manaRegen);
}

/**
 * Plot each skill's damage against its mana, and stretch a string over the points. Every straight piece of the string
 * is a limit: the first gives the best extra damage per mana, and later ones the best where mana is plentiful. This
 * finds the one that is tightest at the start.
 */
function tightestLimit({ skills, mana, manaRegen, bossLife }: BossFight): Limit {
  let tightest = NO_LIMIT;
  let mostTurns = -Infinity;
  let from = { mana: 0, damage: 1 };
  for (let tried = 0; tried < MAX_LIMITS_TRIED; tried++) {
    let extra = 0;
    let price = 0;
    for (const skill of skills) {
      const gain = skill.damage - from.damage;
      const steeper = gain * price - extra * (skill.mana - from.mana);
      if (skill.mana > mana || gain <= 0 || steeper < 0 || (steeper === 0 && gain < extra)) continue;
      extra = gain;
      price = skill.mana - from.mana;
    }
    if (extra === 0) break;
    if (price > 0) {
      const limit = { base: from.damage * price - extra * from.mana, extra, price };
      const turns = turnsUnder(limit, bossLife, mana, manaRegen);
      if (turns <= mostTurns) break;
      tightest = limit;
      mostTurns = turns;
    }
    from = { mana: from.mana + price, damage: from.damage + extra };
  }
  return tightest;
}

/**
 * No turn deals more than the strongest skill, or than its mana allows, and mana buys only whole casts. The battle is
 * hopeless if life runs out before all three allow a win.
 */
export function turnsAtLeast(battle: BossFight): (state: { life: number; mana: number; bossLife: number }) => number {
  const { skills, manaRegen, bossDamage } = battle;
  let strongest = 1;
  for (const skill of skills) if (skill.mana <= battle.mana) strongest = Math.max(strongest, skill.damage);
  // Products past 2^53 are rounded, and a rounded bound might be too high.
  const largest = Math.max(battle.bossLife, battle.mana, manaRegen) * Math.max(strongest, battle.mana);
  const limit = largest < 2 ** 51 ? tightestLimit(battle) : NO_LIMIT;

  const roughly = (bossLife: number, mana: number): number =>
    Math.ceil(Math.max(bossLife / strongest, turnsUnder(limit, bossLife, mana, manaRegen)));
  const isFatal = (turns: number, life: number): boolean => (turns - 1) * bossDamage >= life;
  const length = roughly(battle.bossLife, battle.mana);
  const isLong = length >= LONG_BATTLE && !isFatal(length, battle.life);
  const { free, extra } = isLong ? knapsackOf(battle, battle.mana + manaRegen * (length + 1)) : NO_KNAPSACK;

  return (s) => {
    let turns = roughly(s.bossLife, s.mana) - 1;
    let mana: number;
    do mana = s.mana + manaRegen * turns++;
    while (mana < extra.length && turns * free + extra[mana] < s.bossLife && manaRegen > 0);
    return isFatal(turns, s.life) ? Infinity : turns;
  };
}
