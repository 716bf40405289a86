import { defineSpec, type GameSpec, oneOf, versus } from 'turnwise';

/** The chance that an attack lands, by where the rival guards. */
export const chancesWith = (openHigh: number) => ({
  high: { high: 0.2, low: openHigh },
  low: { high: 0.6, low: 0.4 },
});

/** One exchange decides the bout. */
export function fencing(openHigh: number): GameSpec<{ winner: null | 'you' | 'rival' }> {
  const chances = chancesWith(openHigh);
  // #region spec
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { winner: oneOf(null, 'you', 'rival') },
    start: { winner: null },
    actions: {
      exchange: versus(['high', 'low'], ['high', 'low'], {
        apply(s, attack, guard, turn) {
          s.winner = turn.chance(chances[attack][guard]) ? 'you' : 'rival';
        },
      }),
    },
    won: (s) => s.winner === 'you',
    lost: (s) => s.winner === 'rival',
  });
  // #endregion
}
