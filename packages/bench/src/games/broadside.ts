import { array, defineSpec, int, oneOf, record, type Turn } from 'turnwise';
import { sized } from '../sized';

/** Two ships fire in turns, at the hull or at the guns, and each captain plays to win. */
export default sized('broadside', (hull) => {
  const hits = (guns: number, turn: Turn): number => turn.dice(guns, 4);
  const ship = record({ hull: int(1, hull), guns: int(1, 4), repairs: int(0, 1) });
  const fresh = { hull, guns: 4, repairs: 1 };
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { ships: array(2, ship), side: oneOf(0, 1) },
    start: { ships: [fresh, { ...fresh }], side: 0 },
    isOpponentTurn: (s) => s.side === 1,
    actions: {
      roundShot: {
        apply(s, turn) {
          s.ships[1 - s.side].hull -= hits(s.ships[s.side].guns, turn) * (turn.chance(0.1) ? 2 : 1);
        },
      },
      grapeShot: {
        when: (s) => s.ships[1 - s.side].guns > 1,
        apply(s, turn) {
          const target = s.ships[1 - s.side];
          if (hits(s.ships[s.side].guns, turn) >= 10) target.guns--;
          target.hull--;
        },
      },
      repair: {
        when: (s) => s.ships[s.side].repairs > 0,
        apply(s, turn) {
          const own = s.ships[s.side];
          own.repairs--;
          own.guns = Math.min(4, own.guns + 1);
          own.hull = Math.min(hull, own.hull + turn.dice(2, 6));
        },
      },
    },
    afterAction(s) {
      s.side = s.side === 0 ? 1 : 0;
    },
    won: (s) => s.ships[1].hull <= 0,
    lost: (s) => s.ships[0].hull <= 0,
  });
});
