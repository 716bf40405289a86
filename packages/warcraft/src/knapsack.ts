import type { BossFight } from './params';

/** A larger table would take longer to fill than it saves. */
const MOST_STEPS = 2 ** 16;

/** What whole casts can deal. A turn deals `free` at no cost, and `extra[m]` is the most that `m` mana adds to that. */
export interface Knapsack {
  readonly free: number;
  readonly extra: Float64Array;
}

export const NO_KNAPSACK: Knapsack = { free: 1, extra: new Float64Array(0) };

/** The table up to `mostMana`, as if there were turns enough for every cast. It is empty if that would be too large. */
export function knapsackOf({ skills, mana }: BossFight, mostMana: number): Knapsack {
  let free = 1;
  for (const skill of skills) if (skill.mana === 0) free = Math.max(free, skill.damage);
  if ((mostMana + 1) * (skills.length + 1) > MOST_STEPS) return NO_KNAPSACK;

  const extra = new Float64Array(mostMana + 1);
  for (const { mana: price, damage } of skills) {
    const gain = damage - free;
    if (price > mana || extra[price] >= gain) continue;
    for (let spent = price; spent <= mostMana; spent++) {
      if (extra[spent - price] + gain > extra[spent]) extra[spent] = extra[spent - price] + gain;
    }
  }
  return { free, extra };
}
