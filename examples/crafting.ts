// Crafting in Final Fantasy XIV, with no luck: the best quality, then the fewest actions, then the fewest seconds.
// Shows `tieBreak`, a bound from two easier games, and a game that is often too large to prove. Give it a time limit.
import { bool, defineGame, defineSpec, each, int, oneOf, relaxed, type StateOf, unknownName } from 'turnwise';
import * as v from 'valibot';

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const params = v.object({
  cp: v.optional(whole(0, 2000), 110),
  durability: v.optional(v.pipe(whole(5, 200), v.multipleOf(5)), 40),
  progress: v.optional(whole(1, 100_000), 600),
  quality: v.optional(whole(0, 100_000), 2000),
  baseProgress: v.optional(whole(1, 2000), 100),
  baseQuality: v.optional(whole(1, 2000), 100),
  level: v.optional(whole(1, 100), 80),
  banned: v.optional(v.array(v.string()), ['HeartAndSoul', 'QuickInnovation']),
  steadyCharges: v.optional(whole(0, 3), 0),
  mustReachQuality: v.optional(v.boolean(), false),
});
type Recipe = v.InferOutput<typeof params>;

const more = { prefer: 'more' } as const;
const combo = oneOf('opening', 'none', 'basic', 'standard');
/** What raises quality, and what raises progress. A timer is on while it is above 0. */
const touchFields = { combo, quiet: int(0, 10, more), innovation: int(0, 4, more), strides: int(0, 3, more) };
const workFields = { combo, veneration: int(0, 4), muscle: int(0, 5) };

/** While `waste` bars the prudent actions, these do as much for less. */
const STAND_INS = ['BasicTouch', 'CarefulSynthesis'];

// More progress can be worse, because it ends the craft sooner.
const fieldsFor = (recipe: Recipe) => ({
  ...touchFields,
  ...workFields,
  progress: int(0, recipe.progress),
  quality: int(0, recipe.quality, more),
  cp: int(0, recipe.cp, more),
  durability: int(0, recipe.durability, more),
  waste: int(0, 8, recipe.banned.some((name) => STAND_INS.includes(name)) ? {} : more),
  manipulation: int(0, 8, more),
  steady: int(0, 3, more),
  charges: int(0, recipe.steadyCharges, more),
  hasty: bool(more),
  soul: oneOf('ready', 'active', 'spent'),
  perfection: oneOf('ready', 'active', 'spent'),
  quick: bool(more),
});
type Craft = StateOf<ReturnType<typeof fieldsFor>>;

/** An action's `work` and `touch` are percentages of the base progress and quality. */
const PLAIN = { cp: 0, wear: 0, work: 0, touch: 0, seconds: 3, instant: false, aid: '' };
type Action = typeof PLAIN & { name: string; level: number; needs(s: Craft): boolean; effect(s: Craft): void };

function actionsFor({ level, banned, cp, durability }: Recipe): Action[] {
  const from = (upgrade: number, before: number, after: number) => (level >= upgrade ? after : before);
  const action = (name: string, level: number, facts: Partial<Action>): Action => ({
    ...PLAIN,
    name,
    level,
    needs: () => true,
    effect() {},
    ...facts,
  });
  const buff = (name: string, level: number, cp: number, effect: Action['effect']) =>
    action(name, level, { cp, seconds: 2, effect });
  const opening = (s: Craft) => s.combo === 'opening';
  const calm = (s: Craft) => (s.quiet = Math.min(10, s.quiet + 1));

  // biome-ignore format: a table
  const all = [
    action('BasicSynthesis', 1, { wear: 10, work: from(31, 100, 120) }),
    action('RapidSynthesis', 9, { wear: 10, work: from(63, 250, 500), aid: 'steady' }),
    action('MuscleMemory', 54, { cp: 6, wear: 10, work: 300, needs: opening, effect: (s) => (s.muscle = 5) }),
    action('CarefulSynthesis', 62, { cp: 7, wear: 10, work: from(82, 150, 180) }),
    action('Groundwork', 72, { cp: 18, wear: 20, work: from(86, 300, 360) }),
    action('DelicateSynthesis', 76, { cp: 32, wear: 10, work: from(94, 100, 150), touch: 100 }),
    action('IntensiveSynthesis', 78, { cp: 6, wear: 10, work: 400, aid: 'soul' }),
    action('PrudentSynthesis', 88, { cp: 18, wear: 5, work: 180, aid: 'no waste' }),
    action('BasicTouch', 5, { cp: 18, wear: 10, touch: 100, effect: (s) => (s.combo = 'basic') }),
    action('HastyTouch', 9, { wear: 10, touch: 100, aid: 'steady' }),
    action('StandardTouch', 18, { cp: 18, wear: 10, touch: 125, needs: (s) => s.combo === 'basic', effect: (s) => (s.combo = 'standard') }),
    action('StandardTouch', 18, { cp: 32, wear: 10, touch: 125, needs: (s) => s.combo !== 'basic' }),
    action('ByregotsBlessing', 50, { cp: 24, wear: 10, touch: 100, needs: (s) => s.quiet > 0, effect: (s) => (s.quiet = 0) }),
    action('PreciseTouch', 53, { cp: 18, wear: 10, touch: 150, aid: 'soul', effect: calm }),
    action('PrudentTouch', 66, { cp: 25, wear: 5, touch: 100, aid: 'no waste' }),
    action('AdvancedTouch', 68, { cp: 18, wear: 10, touch: 150, needs: (s) => s.combo === 'standard' }),
    action('AdvancedTouch', 68, { cp: 46, wear: 10, touch: 150, needs: (s) => s.combo !== 'standard' }),
    action('Reflect', 69, { cp: 6, wear: 10, touch: 300, needs: opening, effect: calm }),
    action('PreparatoryTouch', 71, { cp: 40, wear: 20, touch: 200, effect: calm }),
    action('TrainedFinesse', 90, { cp: 32, touch: 100, needs: (s) => s.quiet === 10 }),
    action('RefinedTouch', 92, { cp: 24, wear: 10, touch: 100, needs: (s) => s.combo === 'basic', effect: calm }),
    action('DaringTouch', 96, { wear: 10, touch: 150, aid: 'hasty' }),
    action('Observe', 13, { cp: 7, effect: (s) => (s.combo = 'standard') }),
    action('MasterMend', 7, { cp: 88, effect: (s) => (s.durability = Math.min(durability, s.durability + 30)) }),
    action('ImmaculateMend', 98, { cp: 112, effect: (s) => (s.durability = durability) }),
    action('TricksOfTheTrade', 13, { aid: 'soul', effect: (s) => (s.cp = Math.min(cp, s.cp + 20)) }),
    action('HeartAndSoul', 86, { instant: true, needs: (s) => s.soul === 'ready', effect: (s) => (s.soul = 'active') }),
    action('QuickInnovation', 96, { instant: true, aid: 'quick', effect: (s) => (s.innovation = Math.max(1, s.innovation)) }),
    action('TrainedPerfection', 100, { needs: (s) => s.perfection === 'ready', effect: (s) => (s.perfection = 'active') }),
    action('StellarSteadyHand', 90, { seconds: 2, needs: (s) => s.charges > 0, effect(s) { s.charges--; s.steady = 3; } }),
    buff('WasteNot', 15, 56, (s) => (s.waste = 4)),
    buff('WasteNot2', 47, 98, (s) => (s.waste = 8)),
    buff('Veneration', 15, 18, (s) => (s.veneration = 4)),
    buff('GreatStrides', 21, 32, (s) => (s.strides = 3)),
    buff('Innovation', 26, 18, (s) => (s.innovation = 4)),
    buff('Manipulation', 65, 96, (s) => (s.manipulation = 8)),
  ];
  const unknown = banned.find((name) => name !== 'TrainedEye' && !all.some((known) => known.name === name));
  if (unknown) throw unknownName('action', unknown, [...new Set(all.map(({ name }) => name))]);
  return all.filter((known) => known.level <= level && !banned.includes(known.name));
}

const drop = (timer: number) => (timer > 0 ? timer - 1 : 0);

/** The half of an action that concerns quality. Returns what it adds. */
function touchUp(s: StateOf<typeof touchFields>, { name, touch, instant }: Action, recipe: Recipe): number {
  const percent = name === 'ByregotsBlessing' ? touch + 20 * s.quiet : touch;
  const boost = (10 + s.quiet) * (10 + (s.strides ? 10 : 0) + (s.innovation ? 5 : 0));
  if (touch && recipe.level >= 11) s.quiet = Math.min(10, s.quiet + 1);
  if (!instant) s.innovation = drop(s.innovation);
  if (!instant) s.strides = touch ? 0 : drop(s.strides);
  return Math.floor((recipe.baseQuality * percent * boost) / 10_000);
}

function progressOf(s: StateOf<typeof workFields>, percent: number, recipe: Recipe): number {
  return Math.floor((recipe.baseProgress * percent * (10 + (s.muscle ? 10 : 0) + (s.veneration ? 5 : 0))) / 1000);
}

function passWorkTimers(s: StateOf<typeof workFields>, { work }: Action): void {
  s.veneration = drop(s.veneration);
  s.muscle = work ? 0 : drop(s.muscle);
}

function hasAid(s: Craft, { aid }: Action): boolean {
  if (aid === 'steady') return s.steady > 0;
  if (aid === 'hasty') return s.steady > 0 && s.hasty;
  if (aid === 'no waste') return s.waste === 0;
  if (aid === 'quick') return s.quick && s.innovation === 0;
  return aid !== 'soul' || s.soul === 'active';
}

function perform(s: Craft, action: Action, recipe: Recipe): void {
  const wear = s.perfection === 'active' ? 0 : s.waste ? Math.ceil(action.wear / 2) : action.wear;
  const work = action.name === 'Groundwork' && wear > s.durability ? action.work / 2 : action.work;
  s.cp -= action.cp;
  s.durability -= wear;
  s.progress += progressOf(s, work, recipe);
  s.quality = Math.min(recipe.quality, s.quality + touchUp(s, action, recipe));
  if (s.progress >= recipe.progress || s.durability <= 0) return;

  if (action.wear && s.perfection === 'active') s.perfection = 'spent';
  if (action.aid === 'soul') s.soul = 'spent';
  if (action.aid === 'quick') s.quick = false;
  if (!action.instant || s.combo !== 'opening') s.combo = 'none';
  if (!action.instant) {
    if (s.manipulation && action.name !== 'Manipulation') s.durability = Math.min(recipe.durability, s.durability + 5);
    passWorkTimers(s, action);
    s.waste = drop(s.waste);
    s.manipulation = drop(s.manipulation);
    s.steady = drop(s.steady);
    s.hasty = action.name === 'HastyTouch';
  }
  action.effect(s);
}

/** What the easier games charge for one use of an aid, in CP. Any amounts give a true bound, if soul covers Tricks. */
const TOLLS: Record<string, number> = { '': 0, 'no waste': 0, steady: 55, hasty: 55, soul: 40, quick: 18 };
/** No turn of halved wear is had for less. */
const WASTE_TURN = 12;
const TOUCH_BUFFS = ['Observe', 'GreatStrides', 'Innovation', 'QuickInnovation'];

/**
 * The most quality still to be had. Durability, timers and aids are all sold for CP, at no less than they could be
 * bought for. One easier game finds the least of that purse that finishes the item, and another spends the rest.
 */
function mostQualityFor(recipe: Recipe, actions: Action[]): (s: Craft) => number {
  const has = (name: string) => actions.some((action) => action.name === name);
  const fullMend = has('ImmaculateMend') ? Math.floor(560 / (recipe.durability - 4)) : Infinity;
  /** No mending gives 5 durability for less. */
  const five = Math.min(has('Manipulation') ? 12 : 14, fullMend);
  const wearPrice = (wear: number) => Math.floor(Math.min(wear / 5, wear / 10 + WASTE_TURN / five) * five);
  const priceOf = ({ cp, wear, aid }: Action, worn = wear) => cp + wearPrice(worn) + TOLLS[aid];
  /** An action that does both is split in two. Any split is true; this one prices its touch like a prudent one. */
  const workShare = ({ work }: Action) => (work ? 7 + five : 0);
  const purseOf = (s: Craft) =>
    s.cp +
    five * (s.durability / 5 + s.manipulation + (s.perfection === 'spent' ? 0 : 4)) +
    WASTE_TURN * s.waste +
    TOLLS.steady * (s.steady + 3 * s.charges) +
    (s.soul === 'spent' ? 0 : TOLLS.soul) +
    (s.quick ? TOLLS.quick : 0);
  const unaided = [...(recipe.steadyCharges ? [] : ['steady', 'hasty']), !has('HeartAndSoul') && 'soul'];
  const usable = actions.filter(({ aid }) => !unaided.includes(aid));

  const working: StateOf<typeof workFields> & { left: number } = { combo: 'none', veneration: 0, muscle: 0, left: 1 };
  const finishing = defineSpec({
    state: { ...workFields, left: int(1, recipe.progress) },
    start: { ...working },
    actions: {
      use: each(
        usable.filter(({ work, name }) => work || name === 'Veneration'),
        {
          when: (s, action) => action.needs(s as unknown as Craft),
          cost(s, action) {
            // The last action needs only some durability, and not all that it wears.
            const isLast =
              progressOf(s, action.name === 'Groundwork' ? action.work / 2 : action.work, recipe) >= s.left;
            if (action.touch) return workShare(action) - (isLast ? five : 0);
            return priceOf(action, isLast ? Math.min(5, action.wear) : action.wear);
          },
          apply(s, action) {
            s.left -= progressOf(s, action.work, recipe);
            s.combo = 'none';
            passWorkTimers(s, action);
            action.effect(s as unknown as Craft);
          },
        },
      ),
    },
    won: (s) => s.left <= 0,
  });
  const leastToFinish = relaxed(finishing, (s: Craft) => {
    working.combo = s.combo === 'opening' ? 'opening' : 'none';
    working.veneration = s.veneration;
    working.muscle = s.muscle;
    working.left = recipe.progress - s.progress;
    return working;
  });

  const touching = { combo: 'none' as Craft['combo'], quiet: 0, innovation: 0, strides: 0, purse: 0 };
  const touches = usable
    .filter(({ touch, name }) => touch || TOUCH_BUFFS.includes(name))
    .map((action) => ({ ...action, cp: priceOf(action) - workShare(action) }));
  const improving = defineSpec({
    objective: 'maxScore',
    state: { ...touchFields, purse: int(0, 4095) },
    start: { ...touching },
    actions: {
      use: each(touches, {
        when: (s, action) => action.cp <= s.purse && action.needs(s as unknown as Craft),
        apply(s, action, turn) {
          s.purse -= action.cp;
          turn.gain(touchUp(s, action, recipe));
          if (!action.instant) s.combo = 'none';
          action.effect(s as unknown as Craft);
        },
      }),
      stop: { apply: (s) => (s.purse = -1) },
    },
    ended: (s) => s.purse < 0,
  });
  const mostForPurse = relaxed(improving, (s: Craft) => {
    touching.combo = s.combo;
    touching.quiet = s.quiet;
    touching.innovation = s.innovation;
    touching.strides = s.strides;
    return touching;
  });

  return (s) => {
    touching.purse = purseOf(s) - leastToFinish(s);
    return touching.purse < 0 ? -Infinity : mostForPurse(s);
  };
}

export default defineGame({
  name: 'crafting',
  description: 'Finish an item with the best quality, and then in the fewest actions.',
  params,

  spec(recipe) {
    const actions = actionsFor(recipe);
    const has = (name: string) => actions.some((action) => action.name === name);
    const mostQuality = mostQualityFor(recipe, actions);
    const wanted = recipe.mustReachQuality ? recipe.quality : 0;
    return defineSpec({
      objective: 'maxScore',
      tieBreak: 'minCost',
      state: fieldsFor(recipe),
      // biome-ignore format: the zeros need no line each
      start: {
        cp: recipe.cp, durability: recipe.durability, progress: 0, quality: 0, combo: 'opening', quiet: 0, hasty: false,
        innovation: 0, strides: 0, veneration: 0, muscle: 0, waste: 0, manipulation: 0, steady: 0,
        charges: recipe.steadyCharges,
        quick: has('QuickInnovation'),
        soul: has('HeartAndSoul') ? 'ready' : 'spent',
        perfection: has('TrainedPerfection') ? 'ready' : 'spent',
      },
      actions: {
        use: each(actions, {
          label: (_, { name }) => name,
          when: (s, action) => action.cp <= s.cp && hasAid(s, action) && action.needs(s),
          // A cost of 5,014 is 5 actions in 14 seconds.
          cost: (_, { seconds }) => 1000 + seconds,
          apply: (s, action) => perform(s, action, recipe),
        }),
      },
      won: (s) => s.progress >= recipe.progress && s.quality >= wanted,
      lost: (s) => s.progress >= recipe.progress || s.durability <= 0,
      score: (s) => s.quality,
      // The cap is applied at the opening only. That caps every estimate, since none is above its parent's, and it lets
      // a beam see which states have the most to spare.
      bound(s) {
        const hope = s.quality + mostQuality(s);
        if (hope < wanted) return -Infinity;
        return s.combo === 'opening' ? Math.min(recipe.quality, hope) : hope;
      },
    });
  },
});
