import { array, defineSpec, each, int, relaxed, type SoloSpec } from 'turnwise';

export interface MageState {
  left: number;
  mana: number;
  waits: number[];
}

const MAX_MANA = 10;
export const SPELLS = [
  { name: 'spark', damage: 3, mana: 2, wait: 0 },
  { name: 'bolt', damage: 8, mana: -2, wait: 0 },
  { name: 'lance', damage: 11, mana: -1, wait: 2 },
  { name: 'meteor', damage: 24, mana: -5, wait: 4 },
];

/** The most damage in so many turns. Without `needsMana` or without `hasWaits`, it is an easier game. */
export function mage(turns: number, { needsMana = true, hasWaits = true } = {}): SoloSpec<MageState> {
  // #region spec
  return defineSpec({
    objective: 'maxScore',
    state: { left: int(0, turns), mana: int(0, MAX_MANA), waits: array(SPELLS.length, int(0, 4)) },
    start: { left: turns, mana: MAX_MANA, waits: SPELLS.map(() => 0) },
    actions: {
      cast: each(SPELLS.length, {
        label: (_, spell) => SPELLS[spell].name,
        when: (s, spell) => s.waits[spell] === 0 && s.mana + SPELLS[spell].mana >= 0,
        apply(s, spell, turn) {
          turn.gain(SPELLS[spell].damage);
          s.left--;
          s.waits = s.waits.map((wait) => Math.max(0, wait - 1));
          if (needsMana) s.mana = Math.min(MAX_MANA, s.mana + SPELLS[spell].mana);
          if (hasWaits) s.waits[spell] = SPELLS[spell].wait;
        },
      }),
    },
    ended: (s) => s.left === 0,
  });
  // #endregion
}

/** The bounds that the figure offers, by what each pretends. */
export function boundsFor(turns: number) {
  return {
    'No bound': undefined,
    'All meteors': (s: MageState) => 24 * s.left,
    // #region relaxed
    'Free mana': relaxed(mage(turns, { needsMana: false }), (s: MageState) => ({ ...s, mana: MAX_MANA })),
    'No waits': relaxed(mage(turns, { hasWaits: false }), (s: MageState) => ({ ...s, waits: [0, 0, 0, 0] })),
    // #endregion
  };
}
