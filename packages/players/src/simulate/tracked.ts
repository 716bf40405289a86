// Numbers that are read off the last state of every game.
import { RuleError, type State, showValue, unknownName } from '@turnwise/core';
import { guard, parsePath, refuse } from '@turnwise/core/internal';
import { addValue, estimateMean, exactly, type Measurement, noMoments } from './estimate';

/** What to read when a game ends: functions by name, or a list of fields such as `'floor'` and `'party[0].hp'`. */
export type Track<S = State> = Readonly<Record<string, (state: S) => number | boolean>> | readonly string[];

/** How a number was spread over some games. */
export interface TrackedDistribution extends Measurement {
  /** How many games. */
  readonly games: number;
  /** Each value, the lowest first, with the number of games that ended on it. */
  readonly counts: readonly { readonly value: number; readonly games: number }[];
}

/** A tracked number at the end of a game, over all games. */
export interface Tracked extends TrackedDistribution {
  /** The same over the games of each ending that occurred. */
  readonly byEnding: { readonly [Ending in 'won' | 'lost' | 'ended' | 'unfinished']?: TrackedDistribution };
}

const GAME_ENDS = ['won', 'lost', 'ended', 'unfinished'] as const;
export type GameEnd = (typeof GAME_ENDS)[number];

/** By name and ending, as from {@link tallyKey}: the games that ended on each value. */
export type Tallies = Map<string, Map<number, number>>;

const tallyKey = (name: string, ending: GameEnd): string => `${ending} ${name}`;

export function addTally(tallies: Tallies, key: string, value: number, games: number): void {
  const counts = tallies.get(key) ?? new Map<number, number>();
  tallies.set(key, counts.set(value, (counts.get(value) ?? 0) + games));
}

export class Tracker {
  private readonly readers: [name: string, read: (state: State) => unknown][];

  constructor(track: Track, start: State) {
    const isList = Array.isArray(track);
    if (
      typeof track !== 'object' ||
      !track ||
      Object.values(track).some((each) => typeof each !== (isList ? 'string' : 'function'))
    )
      refuse('Option track', track, 'functions by name, such as { floor: (s) => s.floor }, or a list of fields');
    this.readers = isList ? [...new Set(track)].map((field) => [field, readerOf(field, start)]) : Object.entries(track);
  }

  record(state: State, ending: GameEnd, games: number, tallies: Tallies): void {
    for (const [name, read] of this.readers) {
      const value = guard(`track.${name}`, () => read(state));
      if (typeof value !== 'boolean' && !Number.isFinite(value))
        throw new RuleError(`The tracked ${name} is ${showValue(value)}, but must be a number, true or false.`, {
          state,
        });
      addTally(tallies, tallyKey(name, ending), Number(value) + 0, games);
    }
  }
}

export function summariseTracked(track: Track, tallies: Tallies, hadLuck: boolean): Record<string, Tracked> {
  const trackedAs = (name: string): Tracked => {
    const endings = GAME_ENDS.filter((ending) => tallies.has(tallyKey(name, ending)));
    const over = (some: readonly GameEnd[]) =>
      distributionOf(
        some.flatMap((ending) => [...(tallies.get(tallyKey(name, ending)) ?? [])]),
        hadLuck,
      );
    return { ...over(endings), byEnding: Object.fromEntries(endings.map((ending) => [ending, over([ending])])) };
  };
  return Object.fromEntries((Array.isArray(track) ? track : Object.keys(track)).map((name) => [name, trackedAs(name)]));
}

function distributionOf(tally: [value: number, games: number][], hadLuck: boolean): TrackedDistribution {
  const moments = noMoments();
  const counts: { value: number; games: number }[] = [];
  for (const [value, games] of tally.sort(([a], [b]) => a - b)) {
    addValue(moments, value, games);
    if (counts.at(-1)?.value === value) counts[counts.length - 1].games += games;
    else counts.push({ value, games });
  }
  return { ...(hadLuck ? estimateMean(moments) : exactly(moments.least)), games: moments.count, counts };
}

function readerOf(field: string, start: State): (state: State) => unknown {
  const path = parsePath(field) ?? [field];
  if (!Object.hasOwn(start, path[0])) throw unknownName('field', String(path[0]), Object.keys(start));
  return (state) => path.reduce<unknown>((part, key) => (part as State | undefined)?.[key], state);
}
