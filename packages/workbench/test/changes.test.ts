import fc from 'fast-check';
import { array, defineSpec, type GameSpec, int, list, opaque, record } from 'turnwise';
import { expect, test } from 'vitest';
import { changesBetween } from '../src/internal';

const minion = record({ kind: int(0, 99), attack: int(0, 9), hp: int(0, 9) });
const minions = (...rows: number[][]) => rows.map(([kind, attack, hp]) => ({ kind, attack, hp }));
const changes = (field, before, after) =>
  changesBetween({ state: { side: field } } as GameSpec, { side: before }, { side: after });

test('a death, a wound and a summons in one list are three changes', () => {
  const before = minions([1, 1, 1], [2, 3, 5], [3, 4, 6]);
  expect(changes(list(7, minion), before, minions([2, 3, 4], [3, 4, 6], [9, 9, 9]))).toEqual([
    'side[0] removed: { kind: 1, attack: 1, hp: 1 }',
    'side[0].hp 5 → 4',
    'side[2] added: { kind: 9, attack: 9, hp: 9 }',
  ]);
});

test('the places of an array never shift', () => {
  expect(changes(array(2, minion), minions([1, 1, 1], [2, 1, 1]), minions([2, 1, 1], [3, 1, 1]))).toEqual([
    'side[0].kind 1 → 2',
    'side[1].kind 2 → 3',
  ]);
});

test('taking any one item out of a list is one change', () => {
  const rows = fc.array(fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }), { minLength: 1, maxLength: 7 });
  const property = fc.property(rows, fc.nat(), (list7, at) => {
    const before = minions(...list7);
    expect(changes(list(7, minion), before, before.toSpliced(at % before.length, 1))).toEqual([
      expect.stringContaining('removed'),
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test('an opaque value that hides its contents is shown by its key', () => {
  class Pile {
    readonly #size: number;
    constructor(size: number) {
      this.#size = size;
    }
    size = () => this.#size;
  }
  const spec = defineSpec({
    state: {
      pile: opaque<Pile>({ key: (pile) => pile.size() }),
      bag: opaque<{ gold: number }>({ key: (bag) => bag.gold }),
    },
    start: { pile: new Pile(3), bag: { gold: 0 } },
    actions: { take: { apply: (s) => (s.pile = new Pile(s.pile.size() - 1)) } },
    won: (s) => s.pile.size() === 0,
  });
  const changesTo = (pile: Pile, gold: number) => changesBetween(spec as never, spec.start, { pile, bag: { gold } });
  expect(changesTo(new Pile(2), 1)).toEqual(['pile 3 → 2', 'bag.gold 0 → 1']);
  expect(changesTo(new Pile(3), 0)).toEqual([]);
});
