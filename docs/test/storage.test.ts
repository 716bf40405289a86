import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { answers, keepAnswer } from '../site/exercises/answers';
import { drafts, keepDraft } from '../site/playground/drafts';

let items: Map<string, string>;
beforeEach(() => {
  items = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
});
afterEach(() => vi.unstubAllGlobals());

const draftAt = (address, isUnread = false) => ({
  address,
  setup: { code: 'c', params: { hp: '3' }, engine: '', hints: true },
  isUnread,
  changed: 5,
});

// Every release must read these, so they never change.
test('reads what version 1 wrote', () => {
  items.set('turnwise/v1/answers', '{"bound":{"code":"c","isFinished":true}}');
  items.set(
    'turnwise/v1/drafts',
    '[{"address":"#v1=x","setup":{"code":"c","params":{"hp":"3"},"engine":"","hints":true},"isUnread":false,"changed":5}]',
  );
  expect(answers.read()).toEqual({ bound: { code: 'c', isFinished: true } });
  expect(drafts.read()).toEqual([draftAt('#v1=x')]);
});

test.each(['', '{"bound":', '{"bound":3}', 'null'])('reads the damaged %j as empty', (text) => {
  items.set('turnwise/v1/answers', text);
  expect(answers.read()).toEqual({});
});

test('says so where the browser keeps nothing', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(keepAnswer('bound', { code: 'c', isFinished: false })).toBe(false);
  expect(answers.read()).toEqual({});
});

test("links that were only looked at never push out the reader's own game", () => {
  keepDraft(draftAt('own'));
  for (let link = 0; link < 30; link++) keepDraft(draftAt(`link ${link}`, true));
  expect(drafts.read()).toHaveLength(12);
  expect(drafts.read().at(-1).address).toBe('own');
});
