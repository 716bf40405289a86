import { expect, test } from 'vitest';
import { parameters } from '../site/worker/parameters';

test("the playground's form follows from plain defaults", () => {
  const code = `
    import { defineGame } from 'turnwise';
    export default defineGame({ name: 'plain', params: { hp: 20, hard: false }, spec: () => ({}) });`;
  expect(parameters({ code, params: { hp: '"many"', hard: 'true', mana: '3' } }, true)).toEqual({
    defaults: { hp: '20', hard: 'false' },
    leftOver: ['hp', 'mana'],
  });
});
