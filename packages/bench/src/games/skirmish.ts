import { defineSpec, int, type Turn } from 'turnwise';
import { sized } from '../sized';

/** A close fight with dice: strike, wind up for a heavier strike, or drink. The ogre hits back every turn. */
export default sized('skirmish', (life) => {
  const ogre = Math.round(life * 1.45);
  const hitBack = (s: { hp: number }, turn: Turn): void => {
    s.hp -= turn.roll(1, 4);
  };
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { hp: int(1, life), ogre: int(1, ogre), wound: int(0, 2), potions: int(0, 2) },
    start: { hp: life, ogre, wound: 0, potions: 2 },
    actions: {
      strike: {
        apply(s, turn) {
          if (turn.chance(0.75)) s.ogre -= turn.roll(3, 6) + 4 * s.wound;
          s.wound = 0;
        },
      },
      windUp: { when: (s) => s.wound < 2, apply: (s) => s.wound++ },
      drink: {
        when: (s) => s.potions > 0,
        apply(s) {
          s.potions--;
          s.hp = Math.min(life, s.hp + 8);
        },
      },
    },
    afterAction: hitBack,
    won: (s) => s.ogre <= 0,
    lost: (s) => s.hp <= 0,
  });
});
