import { defineSpec, int } from 'turnwise';

export const loot = Array.from({ length: 16 }, (_, at) => {
  const [kg, minutes] = [2 + ((at * 7) % 9), 1 + ((at * 5 + 2) % 7)];
  return { gold: 3 * kg + ((at * 11) % 13), kg, minutes };
});

// #region spec
export const thief = defineSpec({
  objective: 'maxScore',
  state: { next: int(0, loot.length), kg: int(0, 30), minutes: int(0, 20) },
  start: { next: 0, kg: 30, minutes: 20 },
  actions: {
    leave: {
      apply(s) {
        s.next++;
      },
    },
    take: {
      when: (s) => loot[s.next].kg <= s.kg && loot[s.next].minutes <= s.minutes,
      apply(s, turn) {
        const item = loot[s.next++];
        s.kg -= item.kg;
        s.minutes -= item.minutes;
        turn.gain(item.gold);
      },
    },
  },
  ended: (s) => s.next === loot.length,
});
// #endregion
