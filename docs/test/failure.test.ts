import { expect, test } from 'vitest';
import { counter } from '../browser/games';
import { failureOf } from '../site/worker/failure';
import { specOf } from '../site/worker/game';

function lineAtFault(code) {
  try {
    specOf({ code, params: {}, engine: '', hints: true });
  } catch (error) {
    return failureOf(error, code).line;
  }
}

test.each([
  ['a field of start', 'start: { n: 0 }', 'start: {\n n: -1 }', 5],
  ['a field of state', 'n: int(0, 99)', '\n n: int(9, 0)', 4],
  ['the cost of an action', 'add: {', "add: {\n cost: 'dear',", 7],
  ['the when of an action', 'add: {', 'add: {\n when: 3,', 7],
  ['a member', 'won:', 'lost: 3,\n won:', 8],
])('a refusal of %s is marked on its line', (_, right, wrong, line) => {
  expect(lineAtFault(counter('s.n++').replace(right, wrong))).toBe(line);
});
