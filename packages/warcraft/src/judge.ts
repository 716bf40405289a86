import type { JudgeFormat, JudgeInput } from '@turnwise/core';
import { MAX_AMOUNT, MAX_SKILLS, type Skill, type WarcraftParams } from './params';

/** HDU 3008: `skills manaRegen bossDamage`, then `mana damage` for each skill, repeated until `0 0 0`. */
export const judge: JudgeFormat<WarcraftParams> = {
  *cases(input) {
    while (!input.atEnd()) {
      const count = input.int('the number of skills', 0, MAX_SKILLS);
      const manaRegen = input.int('the mana regained each turn', 0, MAX_AMOUNT);
      const bossDamage = input.int("the boss's damage", 0, MAX_AMOUNT);
      if (count === 0 && manaRegen === 0 && bossDamage === 0) return;
      yield { skills: readSkills(input, count), manaRegen, bossDamage };
    }
  },

  answer: (verdict) => (verdict.status === 'solved' ? String(verdict.value) : 'My god'),

  // The game's own tests check its rules and hints in full.
  audit: 'light',
};

/** The judge's skills cost at most this much. Dearer ones are all kept. */
const USUAL_MANA = 100;
/** By mana, the most damage for exactly that price. */
const strongest = new Int32Array(USUAL_MANA + 1);

/** A judge wants only the number of turns, so a skill that another matches in both mana and damage is left out. */
function readSkills(input: JudgeInput, count: number): Skill[] {
  const kept: Skill[] = [];
  strongest.fill(0);
  for (let read = 0; read < count; read++) {
    const mana = input.int("a skill's mana", 0, MAX_AMOUNT);
    const damage = input.int("a skill's damage", 0, MAX_AMOUNT);
    if (mana > USUAL_MANA) kept.push({ mana, damage });
    else strongest[mana] = Math.max(strongest[mana], damage);
  }
  // The free attack deals 1.
  for (let mana = 0, best = 1; mana <= USUAL_MANA; mana++) {
    if (strongest[mana] <= best) continue;
    best = strongest[mana];
    kept.push({ mana, damage: best });
  }
  return kept;
}
