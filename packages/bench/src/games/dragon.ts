import { bool, defineSpec, int } from 'turnwise';
import { sized } from '../sized';

/** A mage against a dragon whose breath recharges by chance. The dragon can miss, so a turn may change nothing. */
export default sized('dragon', (life) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { hp: int(1, life), mana: int(0, 6), dragon: int(1, life), poison: int(0, 3), hasBreath: bool() },
    start: { hp: life, mana: 6, dragon: life, poison: 0, hasBreath: true },
    actions: {
      staff: {
        apply(s, turn) {
          if (turn.chance(0.7)) s.dragon -= turn.roll(1, 8);
          s.mana = Math.min(6, s.mana + 1);
        },
      },
      lightning: {
        when: (s) => s.mana >= 3,
        apply(s, turn) {
          s.mana -= 3;
          s.dragon -= turn.dice(3, 6);
        },
      },
      venom: {
        when: (s) => s.mana >= 2,
        apply(s) {
          s.mana -= 2;
          s.poison = 3;
        },
      },
    },
    afterAction: [
      (s) => {
        s.dragon -= s.poison;
        s.poison = Math.max(0, s.poison - 1);
      },
      (s, turn) => {
        if (s.hasBreath) s.hp -= turn.dice(3, 6);
        else if (turn.chance(0.6)) s.hp -= turn.roll(1, 6) + 1;
        s.hasBreath = !s.hasBreath && turn.chance(1 / 3);
      },
    ],
    won: (s) => s.dragon <= 0,
    lost: (s) => s.hp <= 0,
  }),
);
