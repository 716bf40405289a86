import type { Field, Fields } from './fields';

/** What best play means: the cheapest win, the highest score, or the likeliest win. */
export type Objective = 'minCost' | 'maxScore' | 'winChance';

/** How a game finished. */
export type Ending = 'won' | 'lost' | 'ended';

/** The name of a hint. */
export type Hint = 'prefer' | 'bound' | 'guarantee' | 'canonical';

/** A state of a game whose fields are not known to the type checker. */
export type State = Record<string, unknown>;

/** The last argument of `apply` and of steps. The solver runs a rule once per outcome; nothing is sampled. */
export interface Turn {
  /** A whole number from `min` to `max`, each equally likely. */
  roll(min: number, max: number): number;
  /** `true` with this probability. */
  chance(probability: number): boolean;
  /** One of `items`, in proportion to `weights`, or evenly without them. */
  pick<T>(items: readonly T[], weights?: readonly number[]): T;
  /** Adds to the score. May be negative. */
  gain(points: number): void;
  /** Declares this move illegal, and discards what it changed. Write `return turn.reject()`. An error after a roll. */
  reject(): void;
}

/** Something that happens around every action. It changes the state in place. */
export type TurnStep<S> = (state: S, turn: Turn) => void;

/** One move. */
export interface Action<S> {
  /** Changes the state in place. */
  apply(state: S, turn: Turn): void;
  /** Is the move legal? Always, by default. */
  when?(state: S): boolean;
  /** A number of 0 or more, or a function of the state before the move. Default 1. */
  readonly cost?: number | ((state: S) => number);
  /** The move's name for people. */
  readonly label?: string | ((state: S) => string);
}

/** The action inside {@link each}: every function takes the item second. */
export interface ItemAction<S, Item> {
  /** Changes the state in place. */
  apply(state: S, item: Item, turn: Turn): void;
  /** Is the move legal? Always, by default. */
  when?(state: S, item: Item): boolean;
  /** A number of 0 or more, or a function of the state before the move. Default 1. */
  readonly cost?: number | ((state: S, item: Item) => number);
  /** The move's name for people. */
  readonly label?: string | ((state: S, item: Item) => string);
}

/** What {@link each} returns. It is typed as callable only because TypeScript then infers the state inside `each`. */
export interface Each<S> {
  /** Not for calling. */
  (state: S): readonly unknown[];
  /** Hides `Function.prototype.apply`, so that this is never taken for an {@link Action}. */
  readonly apply: never;
}

/** A game's rules. Build one with {@link defineSpec}. */
export interface GameSpec<S = State> {
  /** The state's fields. */
  readonly state: Fields<S>;
  /** The first state. */
  readonly start: NoInfer<S>;
  /** The moves, by name. */
  readonly actions: Readonly<Record<string, Action<NoInfer<S>> | Each<NoInfer<S>>>>;
  /** What happens before every choice. */
  readonly beforeAction?: TurnStep<NoInfer<S>> | readonly TurnStep<NoInfer<S>>[];
  /** What happens after every action. */
  readonly afterAction?: TurnStep<NoInfer<S>> | readonly TurnStep<NoInfer<S>>[];
  /** Has the player won? Tested first: on the start, and after every action and step. */
  readonly won?: (state: NoInfer<S>) => boolean;
  /** Has the player lost? Tested second. */
  readonly lost?: (state: NoInfer<S>) => boolean;
  /** Is the game over, neither won nor lost? Tested last. */
  readonly ended?: (state: NoInfer<S>) => boolean;
  /** Default `'minCost'`. */
  readonly objective?: Objective;
  /** Of the plays with the best value, take the cheapest. The result's `cost` holds it. Not with dice. */
  readonly tieBreak?: 'minCost';
  /** Endless play ends the game with no further score, and is not a loss. For `'maxScore'` without dice. */
  readonly endless?: 'draw';
  /** Added to the score on reaching `won` or `ended`, under `'maxScore'`. */
  readonly score?: (state: NoInfer<S>) => number;
  /** `true` where rules roll dice. */
  readonly chance?: boolean;
  /** Does the choice here belong to an opponent, who plays against the objective? */
  readonly isOpponentTurn?: (state: NoInfer<S>) => boolean;
  /** A hint: an optimistic estimate of what is still to come. `Infinity` under `'minCost'` means hopeless. */
  readonly bound?: (state: NoInfer<S>) => number;
  /** A hint, the pessimistic twin of `bound`: best play from here is at least this good. */
  readonly guarantee?: (state: NoInfer<S>) => number;
  /** A hint: rewrites a state, in place, to one representative of its symmetric twins. */
  readonly canonical?: (state: NoInfer<S>) => void;
  /** The state as text for people. Never used as identity. */
  readonly render?: (state: NoInfer<S>) => string;
}

/** A game with no dice and no opponent. Its best play is a plan. */
export interface SoloSpec<S = State> extends GameSpec<S> {
  /** No dice. */
  readonly chance?: false;
  /** No opponent. */
  readonly isOpponentTurn?: undefined;
}

/** The state type of a spec, of a field, or of an object of fields. */
export type StateOf<T> = T extends { readonly start: infer S; readonly actions: object }
  ? S
  : T extends { readonly kind: string; readonly type?: infer Value }
    ? Value
    : { -readonly [Name in keyof T]: T[Name] extends Field<infer Value> ? Value : never };

/** Makes one move per item of a list, or of a function of the state. A number `n` stands for the items 0 to `n - 1`. */
export function each<S, Item = number>(
  items: readonly Item[] | number | ((state: S) => readonly Item[] | number),
  action: ItemAction<S, Item>,
): Each<S> {
  return { each: items, action } as unknown as Each<S>;
}
