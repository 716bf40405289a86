import type { Step } from './play';

/** Replays a plan. It may be called again. */
export type BuildPlan = () => Iterable<Step>;

/** What a verdict says of a plan. */
export interface Outline {
  readonly first: Step | undefined;
  readonly turns: number;
  readonly costsOneEach: boolean;
}

interface HasPlan {
  readonly plan?: readonly Step[];
}

/** A base for objects whose `plan` is built on first use. A getter on a class costs nothing to create. */
class WithLazyPlan {
  #build: BuildPlan | undefined;
  #plan: readonly Step[] | undefined;

  constructor(build: BuildPlan | undefined) {
    this.#build = build;
  }

  get plan(): readonly Step[] | undefined {
    if (this.#build) this.#plan ??= Object.freeze([...this.#build()]);
    return this.#plan;
  }

  toJSON(): object {
    return { ...this, plan: this.plan };
  }

  static stepsOf(owner: HasPlan): Iterable<Step> | undefined {
    return #build in owner ? (owner.#plan ?? owner.#build?.()) : owner.plan;
  }
}

/** Gives `facts` a `plan` that is built on first use. */
export function withPlan<T extends object>(facts: T, build: BuildPlan | undefined): T & Required<HasPlan> {
  return Object.assign(new WithLazyPlan(build), facts) as T & Required<HasPlan>;
}

const outlines = new WeakMap<HasPlan, Outline>();

/** A result's plan, for one pass. No step is kept, where the whole `plan` takes about 500 bytes a turn. */
export function stepsOfPlan(owner: HasPlan): Iterable<Step> | undefined {
  const steps = WithLazyPlan.stepsOf(owner);
  return steps && outlining(owner, steps);
}

/** It replays the plan, unless {@link stepsOfPlan} has just done so. */
export function outlineOf(owner: HasPlan): Outline | undefined {
  if (!outlines.has(owner)) for (const _ of stepsOfPlan(owner) ?? []);
  return outlines.get(owner);
}

function* outlining(owner: HasPlan, steps: Iterable<Step>): Generator<Step> {
  const outline = { first: undefined as Step | undefined, turns: 0, costsOneEach: true };
  for (const step of steps) {
    outline.first ??= step;
    outline.turns++;
    outline.costsOneEach &&= step.cost === 1;
    yield step;
  }
  outlines.set(owner, outline);
}
