import { defineSpec, each, type GameSpec, int } from 'turnwise';

export interface CaveState {
  /** The entrance is 1, and the doors of room n lead to 2n and 2n + 1. */
  room: number;
}

export const depthOf = (room: number): number => Math.floor(Math.log2(room));
export const isGoblins = (room: number): boolean => depthOf(room) % 2 === 1;
export const leftFirst = (room: number): number[] => [2 * room, 2 * room + 1];

/** You and a goblin take turns to choose a door, and you keep the gold in the chest at the end. */
export function cave(chests: readonly number[]): GameSpec<CaveState> {
  const firstChest = chests.length;
  return defineSpec({
    objective: 'maxScore',
    state: { room: int(1, 2 * firstChest - 1) },
    start: { room: 1 },
    actions: {
      go: each((s) => leftFirst(s.room), {
        apply(s, room) {
          s.room = room;
        },
      }),
    },
    isOpponentTurn: (s) => isGoblins(s.room),
    ended: (s) => s.room >= firstChest,
    score: (s) => chests[s.room - firstChest],
  });
}

/** The least and the most that a room can be worth, if only the chests that are `seen` are known. */
export function rangeOf(chests: readonly number[], room: number, seen = (_: number) => true): [number, number] {
  const gold = chests[room - chests.length];
  if (room >= chests.length) return seen(room) ? [gold, gold] : [-Infinity, Infinity];
  const [left, right] = leftFirst(room).map((next) => rangeOf(chests, next, seen));
  const choose = isGoblins(room) ? Math.min : Math.max;
  return [choose(left[0], right[0]), choose(left[1], right[1])];
}

/** A room or a chest as a search enters it, with the two numbers that it is handed. */
export interface Visit {
  readonly room: number;
  readonly alpha: number;
  readonly beta: number;
}

/** The visits of alpha-beta as the chapter teaches it, in one pass. Without `prunes`, it is minimax. */
export function visitsOf(chests: readonly number[], doorsOf: (room: number) => number[], prunes: boolean): Visit[] {
  const visits: Visit[] = [];
  function search(room: number, alpha: number, beta: number): number {
    visits.push({ room, alpha, beta });
    if (room >= chests.length) return chests[room - chests.length];
    for (const next of doorsOf(room)) {
      const worth = search(next, alpha, beta);
      if (isGoblins(room)) beta = Math.min(beta, worth);
      else alpha = Math.max(alpha, worth);
      if (prunes && alpha >= beta) break;
    }
    return isGoblins(room) ? beta : alpha;
  }
  search(1, -Infinity, Infinity);
  return visits;
}
