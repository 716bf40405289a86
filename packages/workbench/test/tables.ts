// Random games written out as tables, and slow, plain ways to answer questions about them that share no code with core.

import fc from 'fast-check';
import { defineSpec, each, type GameSpec, int, type Objective, type Turn } from 'turnwise';

export const [WON, LOST, ENDED] = [-1, -2, -3];

export interface TableMove {
  cost: number;
  /** Equally likely. */
  to: number[];
}

export interface Table {
  objective: Objective;
  chance: boolean;
  rooms: { opponent: boolean; moves: TableMove[] }[];
}

interface Kind {
  chance?: boolean;
  opponent?: boolean;
  cycles?: boolean;
}

export function tables({ chance = false, opponent = false, cycles = false }: Kind) {
  const move = fc.record({
    cost: fc.integer({ min: cycles ? 1 : 0, max: 2 }),
    to: fc.array(fc.nat(99), { minLength: 1, maxLength: chance ? 3 : 1 }),
  });
  const room = fc.record({
    opponent: opponent ? fc.boolean() : fc.constant(false),
    moves: fc.array(move, { minLength: opponent ? 1 : 0, maxLength: 3, size: 'max' }),
  });
  const objectives: Objective[] = cycles ? ['minCost', 'winChance'] : ['minCost', 'maxScore', 'winChance'];
  return fc
    .tuple(fc.constantFrom(...objectives), fc.array(room, { minLength: 2, maxLength: 6 }))
    .map(([objective, rooms]): Table => {
      const placed = rooms.map(({ opponent, moves }, at) => {
        const others = [...rooms.keys()].filter((to) => cycles || to > at);
        const targets = [...others, ...others, WON, WON, LOST, ENDED];
        return {
          opponent,
          moves: moves.map(({ cost, to }) => ({ cost, to: to.map((n) => targets[n % targets.length]) })),
        };
      });
      return { objective, chance, rooms: placed };
    });
}

/** Each room's first move is the action `first`, and the rest are the items 1 and 2 of `other`. */
export function specOf({ objective, chance, rooms }: Table): GameSpec<{ room: number }> {
  const take = (s: { room: number }, at: number, turn: Turn) => {
    const { cost, to } = rooms[s.room].moves[at];
    if (objective === 'maxScore') turn.gain(cost);
    s.room = chance ? turn.pick(to) : to[0];
  };
  return defineSpec({
    state: { room: int(0, rooms.length - 1) },
    start: { room: 0 },
    actions: {
      first: {
        when: (s) => rooms[s.room].moves.length > 0,
        cost: (s) => rooms[s.room].moves[0].cost,
        apply: (s, turn) => take(s, 0, turn),
      },
      other: each([1, 2], {
        when: (s, at) => at < rooms[s.room].moves.length,
        cost: (s, at) => rooms[s.room].moves[at].cost,
        apply: take,
      }),
    },
    won: (s) => s.room === WON,
    lost: (s) => s.room === LOST,
    ended: (s) => s.room === ENDED,
    objective,
    chance,
    ...(rooms.some((room) => room.opponent) && { isOpponentTurn: (s: { room: number }) => rooms[s.room].opponent }),
  });
}

/** What is worst for the player. Values here are in the objective's own terms. */
const WORST = { minCost: Infinity, maxScore: -Infinity, winChance: 0 };

export const orNull = (value: number) => (Number.isFinite(value) ? value : null);

function endingValue({ objective }: Table, ending: number): number {
  if (ending === LOST || (ending === ENDED && objective !== 'maxScore')) return WORST[objective];
  return objective === 'winChance' ? 1 : 0;
}

/** For a table without cycles: the value of a room, and of a move, by trying everything. */
export function roomValue(table: Table, room: number): number {
  if (room < 0) return endingValue(table, room);
  const { opponent, moves } = table.rooms[room];
  if (moves.length === 0) return WORST[table.objective];
  const wantsLow = (table.objective === 'minCost') !== opponent;
  return (wantsLow ? Math.min : Math.max)(...moves.map((move) => moveValue(table, move)));
}

export function moveValue(table: Table, { cost, to }: TableMove): number {
  const mean = to.reduce((sum, next) => sum + roomValue(table, next), 0) / to.length;
  return table.objective === 'winChance' ? mean : cost + mean;
}

/** Every line of at most `depth` moves through a table without dice, with its total and how it ends. */
export function* lines(
  table: Table,
  depth: number,
  room = 0,
): Generator<{ moves: number[]; total: number; end: number }> {
  const moves = room < 0 || depth === 0 ? [] : table.rooms[room].moves;
  if (moves.length === 0) yield { moves: [], total: 0, end: room };
  for (const [at, { cost, to }] of moves.entries()) {
    for (const rest of lines(table, depth - 1, to[0])) {
      yield { moves: [at, ...rest.moves], total: cost + rest.total, end: rest.end };
    }
  }
}

/** Follows fixed choices for 2,000 turns, which leaves nothing that matters of the games that end. */
export function follow(table: Table, choose: (room: number) => number) {
  const ends = new Map([WON, LOST, ENDED].map((end) => [end, 0]));
  const byTurn: number[] = [];
  let total = 0;
  let arriving = new Map([[0, 1]]);
  for (let turn = 0; turn < 2000 && arriving.size > 0; turn++) {
    const next = new Map<number, number>();
    byTurn[turn] = 0;
    for (const [room, mass] of arriving) {
      if (room < 0 || table.rooms[room].moves.length === 0) {
        const end = room < 0 ? room : LOST;
        ends.set(end, (ends.get(end) ?? 0) + mass);
        byTurn[turn] += mass;
        continue;
      }
      const { cost, to } = table.rooms[room].moves[choose(room)];
      total += mass * cost;
      for (const target of to) next.set(target, (next.get(target) ?? 0) + mass / to.length);
    }
    arriving = next;
  }
  const [won, lost, ended] = ends.values();
  return { won, lost, ended, endless: 1 - won - lost - ended, byTurn, total };
}

/** A move's position in its room. */
export const placeOf = (move: { action: string; index: number }) => (move.action === 'first' ? 0 : move.index + 1);
