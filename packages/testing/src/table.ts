import {
  bool,
  defineSpec,
  type Ending,
  each,
  type GameSpec,
  int,
  type Objective,
  type Turn,
  versus,
} from '@turnwise/core';
import { Stakes } from '@turnwise/core/internal';

/** A small game as plain data, so that a failing case can be printed, shrunk and pasted back. */
export interface Table {
  /** Play starts in the first. */
  readonly places: readonly Place[];
  /** Default `'minCost'`. */
  readonly objective?: Objective;
  /** As in a spec. */
  readonly tieBreak?: 'minCost';
  /** Doubles every place into two symmetric twins, and declares `canonical`. */
  readonly mirrored?: boolean;
}

/** A place in which a choice is due. */
export interface Place {
  /** The legal moves. */
  readonly moves: readonly TableMove[];
  /** The choice is the opponent's. */
  readonly opponent?: boolean;
  /** Both sides choose at once, and the opponent has this many items. `moves` are the pairs, row after row. */
  readonly columns?: number;
  /** The hint `bound` here. Default 0. */
  readonly bound?: number;
  /** The hint `guarantee` here. By default it promises nothing. */
  readonly guarantee?: number;
  /** The `guess` here, which need not be near the truth. Default 0. */
  readonly guess?: number;
  /** Declares `prefer`: a place is never worse than one of lower rank. If any place has a rank, each needs its own. */
  readonly rank?: number;
}

/** The number of a place, or an ending. */
export type Target = number | Ending;

/** A move of a {@link Table}. */
export interface TableMove {
  /** Where it leads. Luck picks from a list. */
  readonly to: Target | readonly Target[];
  /** For a list. Even by default. */
  readonly weights?: readonly number[];
  /** Default 1. */
  readonly cost?: number;
  /** Default 0. */
  readonly gain?: number;
}

/** A state of a {@link Table}'s game. */
export interface TableState {
  /** The place's number, or its rank if it has one. An ending is below 0. */
  at: number;
  /** Which twin this is, in a mirrored game. */
  flipped: boolean;
}

const ENDING_CODES = { won: -1, lost: -2, ended: -3 };

export function targetsOf({ to }: TableMove): readonly Target[] {
  return typeof to === 'object' ? to : [to];
}

/**
 * The game that a table describes, to solve or step through by hand.
 *
 * @param table The game, as a failure of `testEngine` prints it.
 * @example
 * const result = solve(specOfTable(table), { engine });
 */
export function specOfTable({ places, objective, tieBreak, mirrored }: Table): GameSpec<TableState> {
  const codes = places.map((place, number) => place.rank ?? number);
  const byCode = new Map(places.map((place, number) => [codes[number], place]));
  const placeOf = (s: TableState) => byCode.get(s.at) as Place;
  const allMoves = places.flatMap((place) => place.moves);
  const costs = new Set(allMoves.map(({ cost = 1 }) => cost));
  const stakes = Stakes.of({ objective });
  const noPromise = stakes.worth(stakes.worst);
  // A twin lists its moves backwards, so that a move copied from its representative is the wrong one.
  const movesIn = (s: TableState) => (s.flipped ? placeOf(s).moves.toReversed() : placeOf(s).moves);
  const apply = (s: TableState, { to, weights, gain = 0 }: TableMove, turn: Turn): void => {
    const target = typeof to === 'object' ? turn.pick(to, weights) : to;
    s.at = typeof target === 'number' ? codes[target] : ENDING_CODES[target];
    if (mirrored) s.flipped = !s.flipped;
    turn.gain(gain);
  };
  const columnsIn = (s: TableState) => placeOf(s).columns ?? 0;
  const pairIn = (s: TableState, row: number, column: number) => movesIn(s)[row * columnsIn(s) + column];
  const meet = versus<TableState>((s) => placeOf(s).moves.length / columnsIn(s), columnsIn, {
    when: (s) => columnsIn(s) > 0,
    cost: (s, row, column) => pairIn(s, row, column).cost ?? 1,
    apply: (s, row, column, turn) => apply(s, pairIn(s, row, column), turn),
  });

  return defineSpec<TableState, boolean, boolean, boolean>({
    objective,
    tieBreak,
    chance: allMoves.some(({ to }) => typeof to === 'object'),
    state: {
      at: int(0, Math.max(...codes), { prefer: places[0].rank === undefined ? undefined : 'more' }),
      flipped: bool(),
    },
    start: { at: codes[0], flipped: false },
    actions: {
      go: each((s) => (placeOf(s).columns ? [] : movesIn(s)), {
        label: (_, move) => `to ${targetsOf(move).join(' or ')}`,
        cost: costs.size > 1 ? (_, { cost = 1 }) => cost : ([...costs][0] ?? 1),
        apply,
      }),
      ...(places.some((place) => place.columns) && { meet }),
    },
    won: (s) => s.at === ENDING_CODES.won,
    lost: (s) => s.at === ENDING_CODES.lost,
    ended: (s) => s.at === ENDING_CODES.ended,
    isOpponentTurn: places.some((place) => place.opponent) ? (s) => placeOf(s).opponent === true : undefined,
    bound: places.some((place) => place.bound !== undefined) ? (s) => placeOf(s).bound ?? 0 : undefined,
    guarantee: places.some((place) => place.guarantee !== undefined)
      ? (s) => placeOf(s).guarantee ?? noPromise
      : undefined,
    guess: places.some((place) => place.guess !== undefined) ? (s) => placeOf(s).guess ?? 0 : undefined,
    canonical: mirrored ? unflip : undefined,
  });
}

function unflip(s: TableState): void {
  s.flipped = false;
}

/** A table as code that can be pasted into a test. */
export function showTable({ places, ...rest }: Table): string {
  const settings = Object.entries(rest).flatMap(([name, value]) => (value ? `  ${name}: ${asCode(value)},` : []));
  const rows = places.map((place, number) => `    /* ${number} */ ${asCode(place)},`);
  return ['{', ...settings, '  places: [', ...rows, '  ],', '}'].join('\n');
}

/** Unlike JSON it keeps Infinity, and unlike `showValue` it never cuts anything short. */
function asCode(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asCode).join(', ')}]`;
  if (typeof value !== 'object') return typeof value === 'string' ? `'${value}'` : String(value);
  const parts = Object.entries(value as object).filter(([, part]) => part !== undefined);
  return `{ ${parts.map(([name, part]) => `${name}: ${asCode(part)}`).join(', ')} }`;
}
