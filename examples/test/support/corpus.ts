// Reads the puzzles' outside answers. They belong to their authors, so they live outside the repository.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from 'turnwise';
import { expect, test } from 'vitest';

const root = process.env.TURNWISE_CORPUS;

/** A test that needs the corpus. */
export const quick = test.skipIf(!root);
/** One that also takes more than a second or so. */
export function slow(name, run) {
  test.skipIf(!root || process.env.TURNWISE_SLOW !== '1')(`${name} (needs TURNWISE_SLOW=1)`, run, 30 * 60_000);
}

export const read = (file) => readFileSync(join(root, file), 'utf8').trim();
export const lines = (file) => read(file).split(/\s*\n/);

/** A judge's input, as `JudgeFormat.cases` takes it. */
function inputOf(text) {
  const numbers = text.trim().split(/\s+/).map(Number);
  let next = 0;
  return {
    int(what, min = 0, max = Infinity) {
      const number = numbers[next++];
      if (!(number >= min && number <= max)) throw new Error(`${what} is ${number}`);
      return number;
    },
    atEnd: () => next === numbers.length,
  };
}

/** The cases of a file that opens with their count. `readCase` gets a function that takes the next numbers. */
export function casesOf(set, readCase) {
  const input = inputOf(read(`${set}.in`));
  const take = (count) => Array.from({ length: count }, () => input.int('a number'));
  const cases = Array.from({ length: take(1)[0] }, () => readCase(take));
  expect(input.atEnd()).toBe(true);
  return cases;
}

/** The number at the end of each line of answers. */
export const answersOf = (set) => lines(`${set}.ans`).map((line) => Number(line.split(' ').at(-1)));

/** The one-line queries of a file, each as its words and its answer. */
export function queriesOf(set) {
  const answers = lines(`${set}.ans`);
  return lines(`${set}.in`)
    .slice(1)
    .map((line, at) => ({ words: line.split(' '), answer: answers[at] }));
}

/** What a game's own judge format answers to this text. */
export function answersTo(game, text, { params, engine } = {}) {
  return [...game.judge.cases(inputOf(text))].map((given, at) => {
    const result = solve(game.spec({ ...given, ...params }), { engine });
    expect(result.status).not.toBe('stopped');
    return game.judge.answer(result, at + 1);
  });
}

/** The sets in a puzzle's folder, such as `zoj-3446/sample`. */
export function setsIn(folder, prefix = '') {
  const files = readdirSync(join(root, folder)).filter((file) => file.startsWith(prefix) && file.endsWith('.in'));
  expect(files).not.toEqual([]);
  return files.map((file) => `${folder}/${file.slice(0, -'.in'.length)}`);
}
