// The battle as its statement tells it, and the plainest search there is. It shares no code with the plugin.
import fc from 'fast-check';

export const ATTACK = { mana: 0, damage: 1 };

export const startOf = ({ life, mana, bossLife }) => ({ life, mana, bossLife });

/** The state after a turn, 'won', or undefined if the skill costs too much or the hero dies. */
export function turn(battle, { life, mana, bossLife }, skill) {
  if (skill.mana > mana) return undefined;
  if (skill.damage >= bossLife) return 'won';
  if (battle.bossDamage >= life) return undefined;
  return {
    life: life - battle.bossDamage,
    mana: Math.min(mana - skill.mana + battle.manaRegen, battle.mana),
    bossLife: bossLife - skill.damage,
  };
}

/** The fewest turns, or undefined without a win. */
export function fewestTurns(battle) {
  // The free attack wins within `bossLife` turns if the hero lives that long, so this ends.
  for (let turns = 1, layer = [startOf(battle)]; layer.length > 0; turns++) {
    const next = layer.flatMap((state) => [ATTACK, ...battle.skills].flatMap((one) => turn(battle, state, one) ?? []));
    if (next.includes('won')) return turns;
    layer = [...new Map(next.map((state) => [`${state.mana} ${state.bossLife}`, state])).values()];
  }
}

/** Random battles, with free, harmless and unaffordable skills among them. */
export function battles(size) {
  const upTo = (max, min = 0) => fc.noBias(fc.integer({ min, max }));
  return fc.record({
    skills: fc.array(fc.record({ mana: upTo(size), damage: upTo(Math.floor(size / 2)) }), { maxLength: 4 }),
    manaRegen: upTo(Math.floor(size / 4)),
    bossDamage: upTo(Math.floor(size / 3)),
    life: upTo(size, 1),
    mana: upTo(size),
    bossLife: upTo(size, 1),
  });
}
