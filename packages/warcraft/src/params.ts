import * as v from 'valibot';

/** The most life, mana or damage that a battle may have. */
export const MAX_AMOUNT = 1_000_000_000;
/** The most skills that a hero may have. */
export const MAX_SKILLS = 100_000;

/** A skill, which may be used any number of times. */
export interface Skill {
  /** What it costs. */
  mana: number;
  /** What it takes from the boss. */
  damage: number;
  /** Its name in plans. */
  name?: string;
}

/** A battle. Whatever is left out comes from the sample battle. */
export interface WarcraftParams {
  /** The skills, beside the free attack of 1 damage. */
  skills?: Skill[];
  /** Mana regained each turn. */
  manaRegen?: number;
  /** Life lost each turn. */
  bossDamage?: number;
  /** The hero's life. Default 100. */
  life?: number;
  /** Mana at the start, and its cap. Default 100. */
  mana?: number;
  /** The boss's life. Default 100. */
  bossLife?: number;
}

export type BossFight = Required<WarcraftParams>;

const isAmount = (value: unknown, min: number): boolean =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= MAX_AMOUNT;

const amount = (min: number) =>
  v.custom<number>(
    (value) => isAmount(value, min),
    ({ received }) => `expected a whole number from ${min} to ${MAX_AMOUNT}, but got ${received}`,
  );

const skill = v.strictObject(
  { mana: amount(0), damage: amount(0), name: v.optional(v.string()) },
  'a skill has mana, damage and, if you like, name',
);

function isNamelessSkill(value: Partial<Skill> | null | undefined): boolean {
  if (!isAmount(value?.mana, 0) || !isAmount(value?.damage, 0) || value?.name !== undefined) return false;
  for (const key in value) if (key !== 'mana' && key !== 'damage') return false;
  return true;
}

const checkedSkills = v.pipe(v.array(skill), v.maxLength(MAX_SKILLS));
const soundSkills = v.custom<Skill[]>(() => true);

// A schema per skill takes as long as solving a judge's battle, so a list that is plainly sound skips it.
const skills = v.lazy((value) => {
  const isSound =
    Array.isArray(value) && value.length <= MAX_SKILLS && value.findIndex((item) => !isNamelessSkill(item)) < 0;
  return isSound ? soundSkills : checkedSkills;
});

const SAMPLE_SKILLS: Skill[] = [
  { name: 'frost', mana: 12, damage: 9 },
  { name: 'fireball', mana: 30, damage: 20 },
  { name: 'meteor', mana: 65, damage: 38 },
];

export const params: v.GenericSchema<WarcraftParams, BossFight> = v.object({
  skills: v.optional(skills, SAMPLE_SKILLS),
  manaRegen: v.optional(amount(0), 8),
  bossDamage: v.optional(amount(0), 12),
  life: v.optional(amount(1), 100),
  mana: v.optional(amount(0), 100),
  bossLife: v.optional(amount(1), 100),
});
