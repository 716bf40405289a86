import { type Action, defineSpec, each, type ItemAction, int, type SoloSpec } from '@turnwise/core';
import { less, more, turnsAtLeast } from './hints';
import type { BossFight, Skill } from './params';

/** A moment of the battle. */
export interface WarcraftState {
  /** The hero's life. */
  life: number;
  /** The hero's mana. */
  mana: number;
  /** The boss's life. */
  bossLife: number;
}

// These rules are the same in every battle.

const attack: Action<WarcraftState> = {
  apply(s) {
    s.bossLife -= 1;
  },
};

const cast: ItemAction<WarcraftState, Skill> = {
  label: (_, skill) => `cast ${skill.name ?? `${skill.damage} damage for ${skill.mana} mana`}`,
  when: (s, skill) => s.mana >= skill.mana,
  apply(s, skill) {
    s.mana -= skill.mana;
    s.bossLife -= skill.damage;
  },
};

const won = (s: WarcraftState): boolean => s.bossLife <= 0;
const lost = (s: WarcraftState): boolean => s.life <= 0;

export function battleSpec(battle: BossFight): SoloSpec<WarcraftState> {
  const { skills, manaRegen, bossDamage, life, mana, bossLife } = battle;

  return defineSpec({
    state: { life: int(0, life, more), mana: int(0, mana, more), bossLife: int(0, bossLife, less) },
    start: { life, mana, bossLife },
    actions: { attack, cast: each(skills, cast) },
    afterAction(s) {
      s.mana = Math.min(mana, s.mana + manaRegen);
      s.life -= bossDamage;
    },
    won,
    lost,
    bound: turnsAtLeast(battle),
  });
}
