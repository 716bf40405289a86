import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAnswer, readAnswers } from '../site/exercises/answers';
import { deleteDrafts, openTab, readDrafts } from '../site/playground/drafts';
import { FIXED_STORAGE } from './fixed-link';

/** As in a browser, the items are its own properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  vi.stubGlobal('localStorage', new FakeStorage());
  vi.stubGlobal('sessionStorage', new FakeStorage());
});
afterEach(() => vi.unstubAllGlobals());

const setupOf = (code) => ({ code, params: {}, engine: '', hints: true });
const BLANK = { id: '', address: '', setup: setupOf(''), isUnread: false, changed: 9 };
const edit = (tab, draft, code) => tab.keep({ ...draft, setup: setupOf(code) }, draft.setup).draft;
const codes = () => readDrafts().map(({ setup }) => setup.code);

test('reads what version 1 wrote, and keeps it through an edit', () => {
  Object.assign(localStorage, FIXED_STORAGE);
  expect(readAnswers()).toEqual({ bound: { code: '// my bound', isFinished: true } });
  expect(readDrafts()).toMatchObject(JSON.parse(FIXED_STORAGE['turnwise/v1/drafts']));
  edit(openTab(), { ...readDrafts()[0], changed: 9 }, '// newer!');
  expect(codes()).toEqual(['// newer!', '// newer', '// older']);
  deleteDrafts(readDrafts()[1].setup);
  expect(codes()).toEqual(['// newer!', '// older']);
});

// Every release must read this too.
test('reads what version 2 wrote', () => {
  localStorage['turnwise/v2/drafts/a-b'] =
    '{"address":"#v1=x","setup":{"code":"c","params":{},"engine":"","hints":true},"isUnread":false,"changed":9}';
  expect(readDrafts()).toEqual([{ ...BLANK, id: 'a-b', address: '#v1=x', setup: setupOf('c') }]);
});

test.each(['', '{"bound":', '{"bound":3}', 'null'])('reads the damaged %j as empty', (text) => {
  for (const key of ['v1/answers', 'v1/drafts', 'v2/drafts/a']) localStorage[`turnwise/${key}`] = text;
  expect(readAnswers()).toEqual({});
  expect(readDrafts()).toEqual([]);
});

test('a damaged answer costs no other', () => {
  localStorage['turnwise/v1/answers'] = '{"bound":3,"map":{"code":"c","isFinished":true}}';
  keepAnswer('plan', { code: 'd', isFinished: false });
  expect(Object.keys(readAnswers())).toEqual(['map', 'plan']);
});

test('says so where the browser keeps nothing', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(keepAnswer('bound', { code: 'c', isFinished: false })).toBe(false);
  expect(readAnswers()).toEqual({});
  expect(openTab().keep({ ...BLANK, setup: setupOf('c') }, BLANK.setup).isKept).toBe(false);
  expect(openTab().lastShown.setup.code).toBe('c');
});

test('typing makes one draft, and replacing the code another', () => {
  const tab = openTab();
  const game = 'a game that took some time to write';
  let draft = BLANK;
  for (let end = 1; end <= game.length; end++) draft = edit(tab, draft, game.slice(0, end));
  expect(codes()).toEqual([game]);
  edit(tab, edit(tab, draft, ''), 'b');
  expect(codes().sort()).toEqual([game, 'b']);
});

test('a duplicated tab does not overwrite what the first has written since', () => {
  const first = openTab();
  const draft = edit(first, BLANK, 'a');
  const twin = openTab();
  edit(first, draft, 'ab');
  edit(twin, twin.lastShown, 'ac');
  expect(codes().sort()).toEqual(['ab', 'ac']);
});

test("no number of other games pushes out the reader's own", () => {
  const tab = openTab();
  for (let game = 0; game < 40; game++) edit(tab, BLANK, `game ${game}`);
  expect(readDrafts()).toHaveLength(40);
});
