import { bool, defineSpec, int } from 'turnwise';

const dragon = defineSpec({
  objective: 'winChance',
  chance: true,
  state: { hp: int(0, 500), mana: int(0, 100), potions: int(0, 3), dragon: int(0, 1900), inhales: bool() },
  start: { hp: 500, mana: 100, potions: 3, dragon: 1900, inhales: false },
  actions: {
    strike: {
      apply(s, turn) {
        s.dragon -= turn.roll(40, 80);
      },
    },
    fireball: {
      when: (s) => s.mana >= 30,
      apply(s, turn) {
        s.mana -= 30;
        s.dragon -= turn.roll(100, 180);
      },
    },
    drink: {
      when: (s) => s.potions > 0,
      apply(s, turn) {
        s.potions--;
        s.hp = Math.min(500, s.hp + turn.roll(120, 180));
      },
    },
    dodge: {
      apply(s) {
        s.inhales = false;
      },
    },
  },
  afterAction(s, turn) {
    s.hp -= s.inhales ? turn.roll(60, 160) : turn.roll(10, 40);
    s.mana = Math.min(100, s.mana + 4);
    s.inhales = turn.chance(0.25);
  },
  won: (s) => s.dragon <= 0,
  lost: (s) => s.hp <= 0,
});

export default dragon;
