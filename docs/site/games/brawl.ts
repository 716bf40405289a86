import { bool, defineSpec, type GameSpec, int } from 'turnwise';

export interface BrawlState {
  hero: number;
  ogre: number;
  ogresTurn: boolean;
}

export const FULL_HP = 10;

/** Two fighters take turns. Each may jab for a sure 1, or swing for 4 and risk a miss. */
export function brawl(hitChance: number, ogreThinks: boolean): GameSpec<BrawlState> {
  const hit = (s: BrawlState, damage: number): void => {
    s[s.ogresTurn ? 'hero' : 'ogre'] -= damage;
  };
  // #region spec
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { hero: int(0, FULL_HP), ogre: int(0, FULL_HP), ogresTurn: bool() },
    start: { hero: FULL_HP, ogre: FULL_HP, ogresTurn: false },
    actions: {
      jab: { when: (s) => ogreThinks || !s.ogresTurn, apply: (s) => hit(s, 1) },
      swing: { apply: (s, turn) => hit(s, turn.chance(hitChance) ? 4 : 0) },
    },
    afterAction(s) {
      s.ogresTurn = !s.ogresTurn;
    },
    isOpponentTurn: (s) => s.ogresTurn,
    won: (s) => s.ogre <= 0,
    lost: (s) => s.hero <= 0,
  });
  // #endregion
}
