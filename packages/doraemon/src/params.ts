import * as v from 'valibot';

/** The most hp, or enemies, that a battle may have. */
export const MAX_AMOUNT = 1_000_000_000;
/** The longest table of skill kills. */
export const MAX_SP = 1_000_000;

/** A battle. Whatever is left out comes from the sample battle. */
export interface DoraemonParams {
  /** Doraemon's hp at the start, and its cap. */
  maxHp?: number;
  /** The cap on sp. By default, the length of `skillKills`. */
  maxSp?: number;
  /** How many enemies there are. */
  enemies?: number;
  /** How many enemies the skill kills with 1, 2, … `maxSp` sp. */
  skillKills?: number[];
  /** Caps hp only after the enemies' damage, so that surplus healing absorbs a hit. Some published solutions do so. */
  overheal?: boolean;
}

export type Battle = Required<DoraemonParams>;

const isAmount = (value: unknown, min: number, max: number): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

const amount = (min: number, max: number) =>
  v.custom<number>(
    (value) => isAmount(value, min, max),
    ({ received }) => `expected a whole number from ${min} to ${max}, but got ${received}`,
  );

const isBadKills = (kills: unknown): boolean => !isAmount(kills, 0, MAX_AMOUNT);

// One pass over the list: a schema per item would take longer than solving the battle.
const killTable = v.custom<number[]>(
  (value) => Array.isArray(value) && value.length <= MAX_SP && value.findIndex(isBadKills) < 0,
  ({ input, received }) => {
    const at = Array.isArray(input) ? input.findIndex(isBadKills) : -1;
    const got = at < 0 ? received : `${JSON.stringify((input as unknown[])[at])} at [${at}]`;
    return `expected a list of up to ${MAX_SP} whole numbers from 0 to ${MAX_AMOUNT}, but got ${got}`;
  },
);

export const params: v.GenericSchema<DoraemonParams, Battle> = v.pipe(
  v.object({
    maxHp: v.optional(amount(1, MAX_AMOUNT), 60),
    maxSp: v.optional(amount(0, MAX_SP)),
    enemies: v.optional(amount(0, MAX_AMOUNT), 14),
    skillKills: v.optional(killTable, [1, 1, 4, 2, 6]),
    overheal: v.optional(v.boolean(), false),
  }),
  v.check(
    ({ maxSp, skillKills }) => maxSp === undefined || maxSp === skillKills.length,
    ({ input }) =>
      `skillKills has ${input.skillKills.length} entries, but maxSp is ${input.maxSp}: give one for each sp from 1 up`,
  ),
  v.transform(({ maxHp, enemies, skillKills, overheal }) => ({
    maxHp,
    maxSp: skillKills.length,
    enemies,
    skillKills,
    overheal,
  })),
);
