import { TurnwiseError } from './errors';
import type { Encoding } from './fields';
import type { GameSpec, Objective, SoloSpec, State, Steps, TurnStep } from './game-spec';
import { OpaqueFields } from './opaque-fields';
import { Stakes } from './stakes';
import { validateSpec } from './validate';

/** A list, or a count that stands for the numbers below it. */
export type Items = readonly unknown[] | number;

/** A rule of an action. After the state it takes the move's items: none, one with `each`, or two with `versus`. */
export type ActionFunction<Result> = (state: State, ...itemsThenTurn: unknown[]) => Result;

/** An action: a plain one, an `each` or a `versus`. */
export interface ActionRule {
  readonly name: string;
  /** With `versus`, the player's. */
  readonly items: Items | ((state: State) => Items) | undefined;
  /** The opponent's items of a `versus`. */
  readonly replies: ActionRule['items'];
  /** With `versus`, it takes no item. */
  readonly when: ActionFunction<unknown> | undefined;
  readonly cost: number | ActionFunction<number>;
  /** Its `apply`, as one or more steps. */
  readonly steps: readonly ActionFunction<unknown>[];
  readonly label: string | ActionFunction<string> | undefined;
}

/** An action as users write it. */
interface Written extends Pick<ActionRule, 'when' | 'label'> {
  readonly cost?: ActionRule['cost'];
  readonly apply: Steps<ActionFunction<unknown>>;
  readonly each?: ActionRule['items'];
  readonly replies?: ActionRule['items'];
  readonly action?: Written;
}

/** A validated spec in one uniform shape: what the interpreter and the generator both read. */
export class Rules {
  readonly state: Encoding;
  /** Undefined unless some field is `opaque`. */
  readonly opaque: OpaqueFields | undefined;
  /** The spec's own until play first opens. From then on a copy, which no later edit of the spec reaches. */
  start: State;
  readonly actions: ActionRule[] = [];
  /**
   * The order of a turn, stated once. A move is its action's steps, then these: its own `afterAction`, and the
   * `beforeAction` of the next turn. The terminal test follows each, so a move ends where the next choice is due.
   */
  readonly steps: readonly TurnStep<State>[];
  /** Play opens with the steps from this one on. */
  readonly firstOpeningStep: number;
  readonly objective: Objective;
  readonly stakes: Stakes;
  readonly chance: boolean;
  /** A game that names another objective has chosen to ignore its gains. One that names none has forgotten to. */
  readonly mayGain: boolean;
  /** Some action is a `versus`. */
  readonly simultaneous: boolean;
  /** Best play can go more than one way, by dice or by a draw from a mix. Values are then means. */
  readonly hasLuck: boolean;
  /** No move costs less. */
  readonly leastCost: number;
  readonly equalCosts: boolean;

  constructor(readonly spec: GameSpec) {
    const declared: Encoding = { kind: 'record', fields: spec.state };
    this.opaque = OpaqueFields.of(declared);
    this.state = this.opaque?.state ?? declared;
    this.start = spec.start;
    const after = asList(spec.afterAction);
    this.steps = spec.beforeAction ? [...after, ...asList(spec.beforeAction)] : after;
    this.firstOpeningStep = after.length;
    this.objective = spec.objective ?? 'minCost';
    this.chance = spec.chance === true;
    this.mayGain = spec.objective !== undefined;

    let least = Infinity;
    let most = 0;
    for (const name in spec.actions) {
      const entry = spec.actions[name] as unknown as Written;
      const { when, cost = 1, apply, label } = entry.action ?? entry;
      this.actions.push({ name, items: entry.each, replies: entry.replies, when, cost, steps: asList(apply), label });
      least = Math.min(least, typeof cost === 'number' ? cost : 0);
      most = Math.max(most, typeof cost === 'number' ? cost : Infinity);
    }
    this.simultaneous = this.actions.some((action) => action.replies !== undefined);
    this.hasLuck = this.chance || this.simultaneous || spec.view !== undefined;
    this.stakes = Stakes.of(this.hasLuck && !this.chance ? { ...spec, chance: true } : spec);
    this.leastCost = Math.min(least, most);
    this.equalCosts = this.leastCost === most;
  }

  /** A step of a move. The shared ones count up from 0, and the action's own lead up to them: its last is -1. */
  stepAt(action: ActionRule | undefined, at: number): ActionFunction<unknown> {
    return at < 0 && action ? action.steps[action.steps.length + at] : (this.steps[at] as ActionFunction<unknown>);
  }

  /** About how many moves on plain fields one move takes. A reducer or a rules library builds a new value each time. */
  get slowness(): number {
    return this.opaque ? 32 : 1;
  }

  /** Whether best play is a policy, not a plan. */
  get needsPolicy(): boolean {
    return this.hasLuck || this.spec.isOpponentTurn !== undefined;
  }
}

function asList<Step extends (...args: never[]) => unknown>(steps: Steps<Step> | undefined): readonly Step[] {
  return typeof steps === 'function' ? [steps] : (steps ?? []);
}

/**
 * Validates a spec, and reads it into {@link Rules}, for code that looks at whole states. So it refuses a game with a
 * `view`, in the name of `asker`, unless the asker has the option `faceUp` and that is set.
 */
export function rulesOf<S>(spec: GameSpec<S>, asker = 'This', options?: { readonly faceUp?: boolean }): Rules {
  const rules = rulesWithView(spec, options);
  if (rules.spec.view === undefined) return rules;
  const mend = options ? 'pass faceUp: true (--face-up)' : 'give it { ...spec, view: undefined }';
  throw new TurnwiseError(
    `${asker} has no meaning in a game with a view, for it would see what is hidden. Use solve, evaluate, simulate or bot. To play the game face up, ${mend}.`,
  );
}

/** The same for code that shows each side only its view, or that chooses no move. */
export function rulesWithView<S>(spec: GameSpec<S>, options?: { readonly faceUp?: boolean }): Rules {
  validateSpec(spec as GameSpec);
  return new Rules((options?.faceUp === true ? { ...spec, view: undefined } : spec) as GameSpec);
}

/**
 * Declares a game's rules. It infers the state's type from `state`, and throws if the spec is malformed.
 * It returns the object that it is given, so `{ ...spec, bound: undefined }` is a spec too.
 */
export function defineSpec<
  S,
  Chance extends boolean = false,
  Opponent extends boolean = never,
  Both = never,
  View = never,
>(
  spec: GameSpec<S> & {
    readonly chance?: Chance;
    readonly isOpponentTurn?: (state: NoInfer<S>) => Opponent;
    readonly view?: (state: NoInfer<S>, side: 0 | 1) => View;
    readonly actions: Readonly<Record<string, { readonly apply: unknown; readonly simultaneous?: Both }>>;
  },
): NoInfer<
  [Chance, Opponent, Extract<Both, true>, View] extends [false, never, never, never] ? SoloSpec<S> : GameSpec<S>
> {
  validateSpec(spec as GameSpec);
  return spec as unknown as SoloSpec<S>;
}
