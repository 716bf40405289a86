import { defineSpec, int, type SoloSpec } from '@turnwise/core';
import { hpPreference, turnsAtLeast } from './hints';
import type { Battle } from './params';

/** A moment of the battle. */
export interface DoraemonState {
  /** Doraemon's hit points. */
  hp: number;
  /** Skill points. */
  sp: number;
  /** Enemies still standing. */
  enemies: number;
}

export function battleSpec(battle: Battle): SoloSpec<DoraemonState> {
  const { maxHp, maxSp, enemies, skillKills, overheal } = battle;
  const healing = Math.floor(maxHp / 5);
  const healingCap = overheal ? maxHp + healing : maxHp;

  return defineSpec({
    state: { hp: int(0, maxHp, hpPreference), sp: int(0, maxSp), enemies: int(0, enemies) },
    start: { hp: maxHp, sp: 0, enemies },
    actions: {
      strike: {
        apply(s) {
          s.enemies--;
          s.sp = Math.min(maxSp, s.sp + 1);
        },
      },
      heal: {
        apply(s) {
          s.hp = Math.min(healingCap, s.hp + healing);
        },
      },
      skill: {
        when: (s) => s.sp > 0,
        apply(s) {
          s.enemies = Math.max(0, s.enemies - skillKills[s.sp - 1]);
          s.sp = 0;
        },
      },
      wait: { apply() {} },
    },
    afterAction(s) {
      s.hp = Math.min(maxHp, s.hp - s.enemies);
      s.sp = Math.min(maxSp, s.sp + (s.enemies % 3));
    },
    won: (s) => s.enemies === 0,
    lost: (s) => s.hp <= 0,
    bound: turnsAtLeast(battle),
  });
}
