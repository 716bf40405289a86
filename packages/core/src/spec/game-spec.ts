import type { Field, Fields } from './fields';

/** What best play means: the cheapest win, the highest score, or the likeliest win. */
export type Objective = 'minCost' | 'maxScore' | 'winChance';

/** How a game finished. */
export type Ending = 'won' | 'lost' | 'ended';

/** The name of a hint. */
export type Hint = 'prefer' | 'bound' | 'guarantee' | 'canonical';

/** A state of a game whose fields are not known to the type checker. */
export type State = Record<string, unknown>;

/** What {@link die} returns: several rolls as one. */
export interface Die<T> {
  /** Its distinct results. */
  readonly faces: readonly T[];
  /** The chance of each. */
  readonly probabilities: readonly number[];
}

/** The ways to roll. The solver runs a rule once per outcome; nothing is sampled. */
export interface Dice {
  /** A whole number from `min` to `max`, each equally likely. */
  roll(min: number, max: number): number;
  /** A face of a {@link Die}. */
  roll<T>(die: Die<T>): T;
  /** `true` with this probability. */
  chance(probability: number): boolean;
  /** One of `items`, in proportion to `weights`, or evenly without them. */
  pick<T>(items: readonly T[], weights?: readonly number[]): T;
  /** The sum of `count` dice numbered from 1 to `sides`. It has one outcome per sum: 8d6 has 41. */
  dice(count: number, sides: number): number;
  /**
   * Draws `n` cards without replacement from a pile that is given as a count per kind. It returns how many of each kind
   * were drawn, and leaves the pile as it is. It has one outcome per distinct hand.
   */
  draw(counts: readonly number[], n: number): number[];
}

/** The last argument of `apply` and of steps. */
export interface Turn extends Dice {
  /** Adds to the score. May be negative. */
  gain(points: number): void;
  /** Declares this move illegal, and discards what it changed. Write `return turn.reject()`. An error after a roll. */
  reject(): void;
}

/** A step of a move, or something that happens around every action. It changes the state in place. */
export type TurnStep<S> = (state: S, turn: Turn) => void;

/** One step, or a list of steps. Each gets the same arguments, and the terminal test runs after each. */
export type Steps<Step> = Step | readonly Step[];

/** One move. */
export interface Action<S> {
  /** Changes the state in place, at once or in steps. */
  readonly apply: Steps<TurnStep<S>>;
  /** Is the move legal? Always, by default. */
  when?(state: S): boolean;
  /** A number of 0 or more, or a function of the state before the move. Default 1. */
  readonly cost?: number | ((state: S) => number);
  /** The move's name for people. */
  readonly label?: string | ((state: S) => string);
}

/** The action inside {@link each}: every function takes the item second. */
export interface ItemAction<S, Item> {
  /** Changes the state in place, at once or in steps. */
  readonly apply: Steps<(state: S, item: Item, turn: Turn) => void>;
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
  /** Tells it from a {@link Versus}. Never set. */
  readonly simultaneous?: undefined;
}

/** The action inside {@link versus}: its functions take the player's item second, and the opponent's third. */
export interface VersusAction<S, Mine, Theirs> {
  /** Changes the state in place, at once or in steps. It cannot reject a pair. */
  readonly apply: Steps<(state: S, mine: Mine, theirs: Theirs, turn: Turn) => void>;
  /** Is the round due? Always, by default. Where it is, no other action may be legal. */
  when?(state: S): boolean;
  /** A number of 0 or more, or a function of the state before the move. Default 1. */
  readonly cost?: number | ((state: S, mine: Mine, theirs: Theirs) => number);
  /** The name of a pair of items, for people. */
  readonly label?: string | ((state: S, mine: Mine, theirs: Theirs) => string);
}

/** What {@link versus} returns. It is typed as callable for the same reason as {@link Each}. */
export interface Versus<S> {
  /** Not for calling. */
  (state: S): readonly unknown[];
  /** Hides `Function.prototype.apply`, so that this is never taken for an {@link Action}. */
  readonly apply: never;
  /** Tells the type checker that best play is a policy. */
  readonly simultaneous: true;
}

/** A list, a number `n` that stands for the items 0 to `n - 1`, or a function of the state that returns either. */
export type ItemSource<S, Item> = readonly Item[] | number | ((state: S) => readonly Item[] | number);

/** A game's rules. Build one with {@link defineSpec}. */
export interface GameSpec<S = State> {
  /** The state's fields. */
  readonly state: Fields<S>;
  /** The first state. */
  readonly start: NoInfer<S>;
  /** The moves, by name. */
  readonly actions: Readonly<Record<string, Action<NoInfer<S>> | Each<NoInfer<S>> | Versus<NoInfer<S>>>>;
  /** What happens before every choice. */
  readonly beforeAction?: Steps<TurnStep<NoInfer<S>>>;
  /** What happens after every action. */
  readonly afterAction?: Steps<TurnStep<NoInfer<S>>>;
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
  /**
   * Blanks, in a copy of the state, what a side cannot see: side 0 is the player, and 1 the opponent. The result must fit
   * the fields. A side knows its own moves and every view that it has had, after anyone's move, and nothing else.
   */
  readonly view?: (state: NoInfer<S>, side: 0 | 1) => void;
  /** A hint: an optimistic estimate of what is still to come. `Infinity` under `'minCost'` means hopeless. */
  readonly bound?: (state: NoInfer<S>) => number;
  /** A hint, the pessimistic twin of `bound`: best play from here is at least this good. */
  readonly guarantee?: (state: NoInfer<S>) => number;
  /** A hint: rewrites a state, in place, to one representative of its symmetric twins. */
  readonly canonical?: (state: NoInfer<S>) => void;
  /**
   * Estimates what is still to come, in the objective's units. Under `'winChance'` any number will do, and higher is
   * better. It steers searches and players. It may be wrong either way, for no proof rests on it.
   */
  readonly guess?: (state: NoInfer<S>) => number;
  /** The state as text for people. Never used as identity. */
  readonly render?: (state: NoInfer<S>) => string;
}

/** A game with no dice and no opponent. Its best play is a plan. */
export interface SoloSpec<S = State> extends GameSpec<S> {
  /** No `versus`. */
  readonly actions: Readonly<Record<string, Action<NoInfer<S>> | Each<NoInfer<S>>>>;
  /** No dice. */
  readonly chance?: false;
  /** No opponent. */
  readonly isOpponentTurn?: undefined;
  /** Nothing hidden. */
  readonly view?: undefined;
}

/** The state type of a spec, of a field, or of an object of fields. */
export type StateOf<T> = T extends { readonly start: infer S; readonly actions: object }
  ? S
  : T extends { readonly kind: string; readonly type?: infer Value }
    ? Value
    : { -readonly [Name in keyof T]: T[Name] extends Field<infer Value> ? Value : never };

/**
 * Makes one move per item.
 *
 * @param items A list, a number `n` that stands for the items 0 to `n - 1`, or a function of the state that returns either.
 * @param action What each move does. Its functions take the item second.
 * @example
 * ```ts
 * const take = each([1, 2, 3], { apply(s: { pile: number }, count) { s.pile -= count; } });
 * ```
 */
export function each<S, Item = number>(items: ItemSource<S, Item>, action: ItemAction<S, Item>): Each<S> {
  return { each: items, action } as unknown as Each<S>;
}

/**
 * Makes a round in which both sides pick an item, and neither sees the other's. Best play may then be a mix.
 *
 * @param mine The player's items, given as for {@link each}.
 * @param theirs The opponent's.
 * @param action What each pair does.
 * @example
 * ```ts
 * const penalty = versus(['left', 'right'], ['left', 'right'], {
 *   apply(s: { saves: number }, dive, shot) { if (dive === shot) s.saves++; },
 * });
 * ```
 */
export function versus<S, const Mine = number, const Theirs = number>(
  mine: ItemSource<S, Mine>,
  theirs: ItemSource<S, Theirs>,
  action: VersusAction<S, Mine, Theirs>,
): Versus<S> {
  return { each: mine, replies: theirs, simultaneous: true, action } as unknown as Versus<S>;
}
