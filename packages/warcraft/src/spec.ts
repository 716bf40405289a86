import { defineSpec, each, int, type SoloSpec } from '@turnwise/core';
import { less, more, turnsAtLeast } from './hints';
import type { Battle } from './params';

/** A moment of the battle. */
export interface WarcraftState {
  /** The hero's life. */
  life: number;
  /** The hero's mana. */
  mana: number;
  /** The boss's life. */
  bossLife: number;
}

export function battleSpec(battle: Battle): SoloSpec<WarcraftState> {
  const { skills, manaRegen, bossDamage, life, mana, bossLife } = battle;

  return defineSpec({
    state: { life: int(0, life, more), mana: int(0, mana, more), bossLife: int(0, bossLife, less) },
    start: { life, mana, bossLife },
    actions: {
      attack: {
        apply(s) {
          s.bossLife -= 1;
        },
      },
      cast: each(skills, {
        label: (_, skill) => `cast ${skill.name ?? `${skill.damage} damage for ${skill.mana} mana`}`,
        when: (s, skill) => s.mana >= skill.mana,
        apply(s, skill) {
          s.mana -= skill.mana;
          s.bossLife -= skill.damage;
        },
      }),
    },
    afterAction(s) {
      s.mana = Math.min(mana, s.mana + manaRegen);
      s.life -= bossDamage;
    },
    won: (s) => s.bossLife <= 0,
    lost: (s) => s.life <= 0,
    bound: turnsAtLeast(battle),
  });
}
