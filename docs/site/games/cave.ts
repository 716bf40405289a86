import { bool, defineSpec, each, type GameSpec, int } from 'turnwise';

export interface CaveState {
  /** The entrance is 1, and the doors of room n lead to 2n and 2n + 1. */
  room: number;
  isOpen: boolean;
}

export const depthOf = (room: number): number => Math.floor(Math.log2(room));
export const isGoblins = (room: number): boolean => depthOf(room) % 2 === 1;
export const leftFirst = (room: number): number[] => [2 * room, 2 * room + 1];

/** You and a goblin take turns to choose a door, and you keep the gold in the chest at the end. */
export function cave(chests: readonly number[], doorsOf = leftFirst): GameSpec<CaveState> {
  const firstChest = chests.length;
  return defineSpec({
    objective: 'maxScore',
    state: { room: int(1, 2 * firstChest - 1), isOpen: bool() },
    start: { room: 1, isOpen: false },
    actions: {
      go: each((s) => (s.room < firstChest ? doorsOf(s.room) : []), {
        apply(s, room) {
          s.room = room;
        },
      }),
      // A move of its own, so that a search learns what a chest holds only by expanding it.
      open: {
        when: (s) => s.room >= firstChest,
        apply(s) {
          s.isOpen = true;
        },
      },
    },
    isOpponentTurn: (s) => isGoblins(s.room),
    ended: (s) => s.isOpen,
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
