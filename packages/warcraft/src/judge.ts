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
};

/** A judge wants only the number of turns, so a skill that another matches in both mana and damage is left out. */
function readSkills(input: JudgeInput, count: number): Skill[] {
  // Ascending in both mana and damage.
  const kept: Skill[] = [];
  for (let read = 0; read < count; read++) {
    const mana = input.int("a skill's mana", 0, MAX_AMOUNT);
    const damage = input.int("a skill's damage", 0, MAX_AMOUNT);
    // The free attack deals 1.
    if (damage <= 1) continue;
    let end = kept.length;
    while (end > 0 && kept[end - 1].damage >= damage && kept[end - 1].mana > mana) end--;
    if (end > 0 && kept[end - 1].damage >= damage) continue;
    if (end < kept.length && kept[end].damage === damage) end++;
    let start = end;
    while (start > 0 && kept[start - 1].mana >= mana) start--;
    kept.splice(start, end - start, { mana, damage });
  }
  return kept;
}
