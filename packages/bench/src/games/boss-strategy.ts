import type { StateOf } from 'turnwise';
import type boss from '../../../../examples/boss';

export type Fight = StateOf<ReturnType<typeof boss.spec>>;

export const HEALS = ['heal paladin', 'heal ranger', 'heal druid'];

/** Shields against a strong maul, heals whoever is low, and otherwise hits as hard as it can. */
export default function ruleOfThumb(s: Fight): string {
  if (s.actor === 0) return s.intent === 'maul' && s.fury > 0 ? 'shield' : 'attack';
  if (s.actor === 1) return s.marks === 0 && s.mana >= 10 && s.hp[2] > 0 ? 'mark' : 'attack';
  if (s.mana < 10) return 'attack';
  for (let hero = 2; hero >= 0; hero--) if (s.hp[hero] > 0 && s.hp[hero] < 100) return HEALS[hero];
  return 'lightning';
}
