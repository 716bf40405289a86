import { defineSpec, int } from 'turnwise';

/** One roll, which wins with this chance. */
export const coin = (chance) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { side: int(0, 2) },
    start: { side: 0 },
    actions: {
      flip: {
        apply: (s, turn) => {
          s.side = turn.chance(chance) ? 1 : 2;
        },
      },
    },
    won: (s) => s.side === 1,
    lost: (s) => s.side === 2,
  });

/** Walks to 10 by a sure step, or by a dash that may go nowhere. */
export const walk = (changes = {}) =>
  defineSpec({
    chance: true,
    state: { at: int(0, 9) },
    start: { at: 0 },
    actions: {
      step: { apply: (s) => void s.at++ },
      dash: {
        apply: (s, turn) => {
          s.at += turn.roll(0, 4);
        },
      },
      rest: { apply() {} },
    },
    won: (s) => s.at >= 10,
    ...changes,
  });
