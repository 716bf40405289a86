import type { FieldOptions } from '@turnwise/core';
import type { Battle } from './params';

/** More life or mana is never worse: every move stays legal, and leaves at least as much. */
export const more: FieldOptions = { prefer: 'more' };
/** A weaker boss is never worse: the same moves finish it at least as soon. */
export const less: FieldOptions = { prefer: 'less' };

/**
 * Two limits on the damage of `t` turns. No turn deals more than the strongest skill. And each turn deals 1, plus at
 * best a fixed extra per mana, of which there is only what is in hand and what `t - 1` turns regain. The battle is
 * hopeless if life runs out before either allows a win.
 */
export function turnsAtLeast(battle: Battle): (state: { life: number; mana: number; bossLife: number }) => number {
  const { skills, manaRegen, bossDamage } = battle;
  let strongest = 1;
  // The best extra damage per mana, as a fraction so that the bound is exact.
  let extra = 0;
  let price = 1;
  for (const skill of skills) {
    if (skill.mana > battle.mana) continue;
    strongest = Math.max(strongest, skill.damage);
    if ((skill.damage - 1) * price <= extra * skill.mana) continue;
    extra = skill.damage - 1;
    price = skill.mana;
  }
  const perTurn = price + extra * manaRegen;
  // Products past 2^53 are rounded, and a rounded bound might be too high.
  const largest = Math.max(battle.bossLife, battle.mana, manaRegen) * Math.max(strongest, battle.mana);
  const manaLimits = price > 0 && largest < 2 ** 51;

  return (s) => {
    const byMana = manaLimits ? (s.bossLife * price - extra * (s.mana - manaRegen)) / perTurn : 0;
    const turns = Math.ceil(Math.max(s.bossLife / strongest, byMana));
    return (turns - 1) * bossDamage >= s.life ? Infinity : turns;
  };
}
