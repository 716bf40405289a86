// A generator unpacks only the parts of a board that differ from those of the last outcome.
import { array, defineSpec, each, int, list, oneOf } from 'turnwise';
import { expect, test } from 'vitest';
import { Codec } from '../../src/compile/codec';
import { interpretedGenerator } from '../../src/compile/interpreted-generator';
import { privateGenerator } from '../../src/compile/shape';
import { Ledger, Memory } from '../../src/search/stores/memory';
import { TransitionBatch } from '../../src/search/stores/transition-batch';
import { rulesOf } from '../../src/spec/rules';
import { hash } from '../support/random-spec';

/** Every move depends on the whole state, and on any -0 in it. Some finish, reject themselves or swap two rows. */
function board(cells, most, more) {
  const mood = (s, salt) => hash(JSON.stringify([salt, s, s.rows.flat().some((cell) => Object.is(cell, -0))]));
  return defineSpec({
    state: {
      lead: int(0, 5),
      rows: array(3, array(cells, int(0, most))),
      piles: array(2, list(5, oneOf('a', 'b'))),
      saved: list(2, array(cells, int(0, most))),
    },
    start: { lead: 0, rows: [0, 1, 2].map(() => Array(cells).fill(0)), piles: [[], ['a']], saved: [] },
    actions: {
      poke: each(4, {
        apply(s, item, turn) {
          const roll = (below) => mood(s, [item, below]) % below;
          const [row, cell, pile] = [s.rows[roll(3)], roll(cells), s.piles[roll(2)]];
          row[cell] = roll(7) === 0 ? -0 : roll(most + 1);
          if (roll(5) === 0) s.rows.reverse();
          if (roll(4) === 0) pile.length < 5 ? pile.push('b') : pile.splice(0, 3);
          if (roll(9) < 3) s.saved.pop();
          else if (roll(9) > 5 && s.saved.length < 2) s.saved.push(Array(cells).fill(0));
          s.lead = roll(6);
          if (roll(11) === 0) turn.reject();
        },
      }),
    },
    won: () => false,
    lost: (s) => s.lead === 5,
    ...more,
  });
}

/** The keys that one batch leads to. */
function runnerFor(spec, build) {
  const rules = rulesOf(spec);
  const codec = new Codec(rules.state);
  const out = new TransitionBatch(new Memory(new Ledger(undefined)), codec.width);
  const generator = build({
    rules,
    codec,
    out,
    wants: { mode: 'paths', bound: Boolean(spec.bound), canonical: false },
  });
  return (keys = codec.keyOf(spec.start)) => {
    generator(keys, 0, Math.min(12, keys.length / codec.width));
    return out.keys.slice(0, out.count * codec.width);
  };
}

test.each([
  [5, 3],
  [11, 6],
  [45, 1],
  [47, 6],
  [40, 2000],
])('batches on rows of %i cells up to %i agree with the interpreter', (cells, most) => {
  // The last bound breaks the rules, but only on a state that has been stored already.
  for (const bound of [undefined, (s) => s.lead, (s) => s.rows[0].sort().length]) {
    const [slow, fast] = [interpretedGenerator, privateGenerator].map((build) =>
      runnerFor(board(cells, most, { bound }), build),
    );
    let keys: Int32Array | undefined;
    for (let depth = 0; depth < 8; depth++) {
      const expected = slow(keys);
      expect(expected.length).toBeGreaterThan(0);
      expect(fast(keys)).toEqual(expected);
      keys = expected;
    }
  }
});
