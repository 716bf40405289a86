// The battle as its statement tells it, and the plainest search there is. It shares no code with the plugin.
import fc from 'fast-check';

export const startOf = ({ maxHp, enemies }) => ({ hp: maxHp, sp: 0, enemies });

/** The state after a turn, or undefined if the action is not legal. */
export function turn({ maxHp, maxSp, skillKills, overheal }, { hp, sp, enemies }, action) {
  if (action === 'strike') [enemies, sp] = [enemies - 1, sp + 1];
  if (action === 'heal') hp += Math.floor(maxHp / 5);
  if (action === 'skill' && sp === 0) return undefined;
  if (action === 'skill') [enemies, sp] = [Math.max(0, enemies - skillKills[sp - 1]), 0];
  hp = overheal ? Math.min(hp - enemies, maxHp) : Math.min(hp, maxHp) - enemies;
  return { hp, sp: Math.min(sp + (enemies % 3), maxSp), enemies };
}

/** The fewest turns, or undefined without a win. */
export function fewestTurns(battle) {
  const seen = new Set();
  for (let turns = 0, layer = [startOf(battle)]; layer.length > 0; turns++) {
    if (layer.some((state) => state.enemies === 0)) return turns;
    layer = layer
      .flatMap((state) => ['strike', 'heal', 'skill', 'wait'].map((action) => turn(battle, state, action)))
      .filter((state) => {
        const key = JSON.stringify(state);
        return state?.hp > 0 && !seen.has(key) && seen.add(key);
      });
  }
}

/** Random battles. Hp is drawn against the number of enemies, so that many are close and some are lost. */
export function battles(mostEnemies) {
  return fc
    .record({
      enemies: fc.integer({ min: 0, max: mostEnemies }),
      hpPerEnemy: fc.integer({ min: 1, max: 5 }),
      spareHp: fc.integer({ min: 1, max: 9 }),
      skillKills: fc.array(fc.integer({ min: 0, max: 7 }), { maxLength: 7 }),
    })
    .map(({ enemies, hpPerEnemy, spareHp, skillKills }) => ({
      maxHp: enemies * hpPerEnemy + spareHp,
      maxSp: skillKills.length,
      enemies,
      skillKills,
    }));
}
