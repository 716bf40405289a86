import type { SoloSpec } from 'turnwise';
import warcraft, { type WarcraftState } from 'turnwise/warcraft';

export const MAX_MANA = 6;
export const BOSS_LIFE = 14;

/** Warcraft, small enough for one table. The boss does not strike back, so life never changes. */
export function skirmish(manaRegen: number, fireball: number): SoloSpec<WarcraftState> {
  const skills = [
    { name: 'frost', mana: 2, damage: 3 },
    { name: 'fireball', mana: 5, damage: fireball },
  ];
  return warcraft.spec({ skills, manaRegen, bossDamage: 0, mana: MAX_MANA, bossLife: BOSS_LIFE });
}
