// What a simulation keeps of its games. It is plain data, and two sets of totals merge, so games can be played anywhere.
import { type ChoiceTotals, mergeChoices } from './choices';
import { type Moments, mergeMoments, noMoments } from './estimate';
import { addTally, type Tallies } from './tracked';

/** How many games ended in each way. */
export interface EndingCounts {
  /** Wins. */
  readonly won: number;
  /** Losses, which include having no legal move. */
  readonly lost: number;
  /** Endings that are neither, which under `endless: 'draw'` include draws by repetition. */
  readonly ended: number;
  /** Games that were cut off at `maxTurns`. Their results are unknown. */
  readonly unfinished: number;
}

/** How often one side played one move. */
export interface MoveUse {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The move's name for people. */
  readonly label: string;
  /** Who played it. */
  readonly side: 'player' | 'opponent';
  /** How many times, in all the games together. */
  readonly uses: number;
}

export interface Totals {
  runs: number;
  /** Whether a die was rolled, or a move was drawn at random. */
  hadLuck: boolean;
  readonly endings: Record<keyof EndingCounts, number>;
  /** By length, the games that finished. Sparse. */
  readonly lengths: number[];
  readonly turns: Moments;
  readonly costs: Moments;
  /** The costs or scores of the games that ended well. */
  readonly values: Moments;
  readonly moves: Map<string, MoveUse>;
  readonly choices: Map<string, ChoiceTotals>;
  readonly tracked: Tallies;
}

/** Sums round, so they are taken over blocks of this many games and then merged in order, however the work is split. */
export function blockSizeOf(runs: number): number {
  return Math.min(4096, Math.ceil(runs / 64));
}

export function emptyTotals(): Totals {
  return {
    runs: 0,
    hadLuck: false,
    endings: { won: 0, lost: 0, ended: 0, unfinished: 0 },
    lengths: [],
    turns: noMoments(),
    costs: noMoments(),
    values: noMoments(),
    moves: new Map(),
    choices: new Map(),
    tracked: new Map(),
  };
}

export function addUse({ moves }: Totals, use: MoveUse): void {
  const key = JSON.stringify([use.side, use.action, use.label]);
  moves.set(key, { ...use, uses: use.uses + (moves.get(key)?.uses ?? 0) });
}

export function mergeTotals(into: Totals, other: Totals): void {
  into.runs += other.runs;
  into.hadLuck ||= other.hadLuck;
  for (const ending of ['won', 'lost', 'ended', 'unfinished'] as const) into.endings[ending] += other.endings[ending];
  other.lengths.forEach((games, turns) => {
    into.lengths[turns] = (into.lengths[turns] ?? 0) + games;
  });
  for (const part of ['turns', 'costs', 'values'] as const) mergeMoments(into[part], other[part]);
  for (const use of other.moves.values()) addUse(into, use);
  mergeChoices(into.choices, other.choices);
  for (const [key, counts] of other.tracked)
    for (const [value, games] of counts) addTally(into.tracked, key, value, games);
}
