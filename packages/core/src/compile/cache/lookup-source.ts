// Source text of a generator that looks its moves up. It has no branch on what a table says, because that would often be
// mispredicted: every move is written as a row, and the count moves on only if the row is real.
import { maskFor } from '../codec';
import { block, Captures, type Lines } from '../source-text';
import { BATCH_ROWS, type Job } from '../successor-generator';
import type { MoveTable } from './move-table';
import { SUCCESSOR } from './trace';

/**
 * The body of a function of `(out, moves, ends, miss)` that returns a `SuccessorGenerator`. For a node that the tables cannot
 * answer, it calls `miss(keys, node, count, flags)`, which must add the node's rows as a generator would.
 */
export function lookupSource({ rules, codec: { width } }: Job, moves: readonly MoveTable[], ends: MoveTable): string {
  const captures = new Captures();
  captures.add('outKeys', 'out.keys');
  for (const name of ['parents', 'costs', 'capacity']) captures.add(name, `out.${name}`);
  const words = Array.from({ length: width }, (_, word) => word);
  const wordAt = (row: string, word: number): string => (width === 1 ? row : `Math.imul(${row}, ${width}) + ${word}`);

  const endingOf = (name: string): string => `${captures.add('endings', 'ends.statuses')}[${indexOf(ends, name)}]`;

  const lookUp = (table: MoveTable, move: number): Lines => {
    const column = (name: string): string => captures.add(name + move, `moves[${move}].${name}`);
    const flip = (word: number): string =>
      table.runs.some((run) => run.word === word) ? ` ^ ${column('flips')}[${wordAt('index', word)}]` : '';
    return [
      `index = ${indexOf(table, 'word')}; status = ${column('statuses')}[index]; flags |= status;`,
      ...words.map((word) => `outKeys[${wordAt('count', word)}] = next${word} = word${word}${flip(word)};`),
      ...(rules.equalCosts ? [] : [`costs[count] = ${column('costs')}[index];`]),
      // A move that changes nothing in the window of the terminal test leaves its result as it was.
      table.overlaps(ends) ? `ending = ${endingOf('next')}; flags |= ending;` : 'ending = endingBefore;',
      `parents[count] = node; count = count + (status & ending & ${SUCCESSOR}) | 0;`,
    ];
  };

  const generator = captures.function('return function lookUp(keys, from, to)', [
    'let count = 0, node = from | 0, used = 0;',
    ...block(`for (; node < to && count < ${BATCH_ROWS}; node++)`, [
      `if (count + ${moves.length} > capacity) return -1;`,
      'const first = count;',
      ...words.map((word) => `const word${word} = keys[${wordAt('node', word)}];`),
      `let ${words.map((word) => `next${word} = 0`).join(', ')}, index = 0, status = 0, ending = 0;`,
      `const endingBefore = ${endingOf('word')};`,
      'let flags = endingBefore;',
      ...moves.flatMap(lookUp),
      `if (flags <= ${SUCCESSOR}) continue;`,
      'if (miss(keys, node, first, flags) < 0) return -1;',
      'count = out.count | 0; used |= out.used;',
      'if (out.winner >= 0) to = node;',
    ]),
    'out.count = count;',
    'out.used = used;',
    'return node;',
  ]);
  return [...captures.outer(), ...generator].join('\n');
}

function indexOf({ runs }: MoveTable, words: string): string {
  const parts = runs.map(({ word, shift, bits, to }) => {
    const moved = shift >= to ? `>> ${shift - to}` : `<< ${to - shift}`;
    return `${words}${word} ${moved} & ${maskFor(bits) << to}`;
  });
  return parts.join(' | ') || '0';
}
