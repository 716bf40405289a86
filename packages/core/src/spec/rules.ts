import type { Encoding } from './fields';
import type { GameSpec, Objective, SoloSpec, State, TurnStep } from './game-spec';
import { Stakes } from './stakes';
import { validateSpec } from './validate';

/** A list, or a count that stands for the numbers below it. */
export type Items = readonly unknown[] | number;

/** An action, with or without `each`. Without it, `apply` takes the turn where it would take the item. */
export interface ActionRule {
  readonly name: string;
  readonly items: Items | ((state: State) => Items) | undefined;
  readonly when: ((state: State, item?: unknown) => unknown) | undefined;
  readonly cost: number | ((state: State, item?: unknown) => number);
  readonly apply: (state: State, itemOrTurn: unknown, turn?: unknown) => unknown;
  readonly label: string | ((state: State, item?: unknown) => string) | undefined;
}

/** A validated spec in one uniform shape: what the interpreter and the generator both read. */
export class Rules {
  readonly state: Encoding;
  readonly actions: ActionRule[] = [];
  /**
   * The order of a turn, stated once. A move is an action, then these steps: its own `afterAction`, and the
   * `beforeAction` of the next turn. The terminal test follows each, so a move ends where the next choice is due.
   */
  readonly steps: readonly TurnStep<State>[];
  /** Play opens with the steps from this one on. */
  readonly firstOpeningStep: number;
  readonly objective: Objective;
  readonly stakes: Stakes;
  readonly chance: boolean;
  /** No move costs less. */
  readonly leastCost: number;
  readonly equalCosts: boolean;

  constructor(readonly spec: GameSpec) {
    this.state = { kind: 'record', fields: spec.state };
    const after = asList(spec.afterAction);
    this.steps = spec.beforeAction ? [...after, ...asList(spec.beforeAction)] : after;
    this.firstOpeningStep = after.length;
    this.objective = spec.objective ?? 'minCost';
    this.stakes = Stakes.of(spec);
    this.chance = spec.chance === true;

    let least = Infinity;
    let most = 0;
    for (const name in spec.actions) {
      const entry = spec.actions[name] as unknown as { each?: ActionRule['items']; action?: ActionRule } & ActionRule;
      const { when, cost = 1, apply, label } = entry.action ?? entry;
      this.actions.push({ name, items: entry.each, when, cost, apply, label });
      least = Math.min(least, typeof cost === 'number' ? cost : 0);
      most = Math.max(most, typeof cost === 'number' ? cost : Infinity);
    }
    this.leastCost = Math.min(least, most);
    this.equalCosts = this.leastCost === most;
  }

  /** Whether best play is a policy, not a plan. */
  get needsPolicy(): boolean {
    return this.chance || this.spec.isOpponentTurn !== undefined;
  }
}

function asList(steps: GameSpec['afterAction']): readonly TurnStep<State>[] {
  return typeof steps === 'function' ? [steps] : (steps ?? []);
}

// A spec is usually solved right after it is defined, and need not be validated twice.
let justValidated: unknown;

/** Validates a spec, and reads it into {@link Rules}. */
export function rulesOf<S>(spec: GameSpec<S>): Rules {
  if (spec !== justValidated || spec === undefined) validateSpec(spec as GameSpec);
  justValidated = undefined;
  return new Rules(spec as GameSpec);
}

/**
 * Declares a game's rules. It infers the state's type from `state`, and throws if the spec is malformed.
 * It returns the object that it is given, so `{ ...spec, bound: undefined }` is a spec too.
 */
export function defineSpec<S, Chance extends boolean = false, Opponent extends boolean = never>(
  spec: GameSpec<S> & { readonly chance?: Chance; readonly isOpponentTurn?: (state: NoInfer<S>) => Opponent },
): NoInfer<[Chance, Opponent] extends [false, never] ? SoloSpec<S> : GameSpec<S>> {
  validateSpec(spec as GameSpec);
  justValidated = spec;
  return spec as SoloSpec<S>;
}
