// Games written as a user would write them, with no hints. ../baselines/games.cpp has the same ones tuned by hand.
import { array, bool, defineSpec, each, int, record, type SoloSpec } from 'turnwise';

/** The specs differ in their states, and the benchmark treats them alike. */
const loose = <S>(spec: SoloSpec<S>): SoloSpec => spec as SoloSpec;

const upTo = (count: number): number[] => [...Array(count).keys()];

export interface Battle {
  maxHp: number;
  enemies: number;
  skillKills: number[];
}

/** Parameters for Doraemon's Battle. */
export function battle(maxHp: number, enemies: number): Battle {
  return { maxHp, enemies, skillKills: upTo(100).map((at) => 1 + (((at + 1) * 7919) % 10)) };
}

export function tiles(): SoloSpec {
  const neighbours = upTo(16).map((gap) =>
    upTo(16).filter((cell) => Math.abs(cell - gap) === 4 || (Math.abs(cell - gap) === 1 && cell >> 2 === gap >> 2)),
  );
  const spec = defineSpec({
    state: { board: array(16, int(0, 15)), gap: int(0, 15) },
    start: { board: upTo(16), gap: 0 },
    actions: {
      slide: each((s) => neighbours[s.gap], {
        apply(s, cell) {
          s.board[s.gap] = s.board[cell];
          s.board[cell] = 0;
          s.gap = cell;
        },
      }),
    },
    won: () => false,
  });
  return loose(spec);
}

/** The Tower of Hanoi with four pegs. The state gives each disc's peg, smallest disc first. */
export function hanoi(discs: number): SoloSpec {
  const moves = upTo(16).flatMap((pair) => (pair >> 2 === pair % 4 ? [] : { from: pair >> 2, to: pair % 4 }));
  const topOf = (pegs: number[], from: number, to: number): number => {
    for (let disc = 0; disc < pegs.length && pegs[disc] !== to; disc++) if (pegs[disc] === from) return disc;
    return -1;
  };
  const spec = defineSpec({
    state: { pegs: array(discs, int(0, 3)) },
    start: { pegs: upTo(discs).fill(0) },
    actions: {
      move: each(moves, {
        when: (s, { from, to }) => topOf(s.pegs, from, to) >= 0,
        apply(s, { from, to }) {
          s.pegs[topOf(s.pegs, from, to)] = to;
        },
      }),
    },
    won: (s) => s.pegs.every((peg) => peg === 3),
  });
  return loose(spec);
}

export function pancakes(count: number): SoloSpec {
  const spec = defineSpec({
    state: { stack: array(count, int(0, count - 1)) },
    start: { stack: upTo(count) },
    actions: {
      flip: each(upTo(count).slice(1), {
        apply({ stack }, last) {
          for (let low = 0, high = last; low < high; low++, high--) {
            const pancake = stack[low];
            stack[low] = stack[high];
            stack[high] = pancake;
          }
        },
      }),
    },
    won: () => false,
  });
  return loose(spec);
}

/** Peg solitaire on the English board. */
export function pegs(): SoloSpec {
  const holes = upTo(56).filter(
    (cell) => cell % 8 < 7 && (Math.abs((cell % 8) - 3) < 2 || Math.abs((cell >> 3) - 3) < 2),
  );
  const jumps = holes
    .flatMap((cell) => [1, -1, 8, -8].map((step) => [0, 1, 2].map((times) => holes.indexOf(cell + times * step))))
    .filter((line) => !line.includes(-1))
    .map(([from, over, to]) => ({ from, over, to }));
  const spec = defineSpec({
    state: { board: array(holes.length, bool()) },
    start: { board: holes.map((cell) => cell !== 27) },
    actions: {
      jump: each(jumps, {
        when: ({ board }, { from, over, to }) => !board[to] && board[over] && board[from],
        apply({ board }, { from, over, to }) {
          board[from] = board[over] = false;
          board[to] = true;
        },
      }),
    },
    won: () => false,
  });
  return loose(spec);
}

/** A stab breaks a goblin's shield or takes 1 hp, and gives 1 mana. Fire costs 2 mana and takes 3 hp, shield or not. */
export function raid(goblins: number): SoloSpec {
  const spec = defineSpec({
    state: { goblins: array(goblins, record({ hp: int(0, 7), shield: bool() })), mana: int(0, 3) },
    start: { goblins: upTo(goblins).map(() => ({ hp: 7, shield: true })), mana: 3 },
    actions: {
      stab: each((s) => s.goblins, {
        when: (_, goblin) => goblin.hp > 0,
        apply(s, goblin) {
          if (goblin.shield) goblin.shield = false;
          else goblin.hp--;
          s.mana = Math.min(3, s.mana + 1);
        },
      }),
      fire: each((s) => s.goblins, {
        when: (s, goblin) => goblin.hp > 0 && s.mana >= 2,
        apply(s, goblin) {
          goblin.hp = Math.max(0, goblin.hp - 3);
          s.mana -= 2;
        },
      }),
    },
    won: (s) => s.goblins.every((goblin) => goblin.hp === 0),
  });
  return loose(spec);
}

/** A very wide state: one token walks to the end of each of two corridors of `cells` cells. */
export function corridors(cells: number): SoloSpec {
  const spec = defineSpec({
    state: { lit: array(2, array(cells, bool())) },
    start: { lit: [0, 1].map(() => upTo(cells).map((cell) => cell === 0)) },
    actions: {
      walk: each((s) => s.lit, {
        when: (_, corridor) => !corridor[cells - 1],
        apply(_, corridor) {
          const at = corridor.indexOf(true);
          corridor[at] = false;
          corridor[at + 1] = true;
        },
      }),
    },
    won: (s) => s.lit[0][cells - 1] && s.lit[1][cells - 1],
  });
  return loose(spec);
}

/** A grid crossed by moves right and up, at prices that add up to the same total on every way. */
export function tolls(side: number): SoloSpec {
  const spec = defineSpec({
    state: { x: int(0, side), y: int(0, side) },
    start: { x: 0, y: 0 },
    actions: {
      right: { when: (s) => s.x < side, cost: (s) => 0.5 + (s.x % 4), apply: (s) => s.x++ },
      up: { when: (s) => s.y < side, cost: (s) => 0.25 + (s.y % 2), apply: (s) => s.y++ },
    },
    won: (s) => s.x === side && s.y === side,
  });
  return loose(spec);
}

export function chain(length: number): SoloSpec {
  const spec = defineSpec({
    state: { at: int(0, length) },
    start: { at: 0 },
    actions: { step: { apply: (s) => s.at++ } },
    won: (s) => s.at === length,
  });
  return loose(spec);
}
