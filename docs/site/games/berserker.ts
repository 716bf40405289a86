import { defineSpec, int } from 'turnwise';

// #region spec
export const berserker = defineSpec({
  state: { hp: int(0, 30), bombs: int(0, 3), troll: int(0, 60) },
  start: { hp: 30, bombs: 3, troll: 60 },
  actions: {
    chop: {
      apply(s) {
        s.troll -= s.hp <= 12 ? 11 : 3;
      },
    },
    bomb: {
      when: (s) => s.bombs > 0,
      apply(s) {
        s.bombs--;
        s.troll -= 7;
      },
    },
    rest: {
      apply(s) {
        s.hp = Math.min(30, s.hp + 8);
      },
    },
  },
  afterAction(s) {
    s.hp -= 4;
  },
  won: (s) => s.troll <= 0,
  lost: (s) => s.hp <= 0,
});
// #endregion
