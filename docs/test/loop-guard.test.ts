import { afterEach, expect, test, vi } from 'vitest';
import { evaluateModule } from '../site/worker/evaluate-module';
import { failureOf } from '../site/worker/failure';

afterEach(() => vi.restoreAllMocks());

test.each([
  'let n = 0; for (let i = 0; i < 100; i++) for (const j of [1, 2]) n += j; return n',
  'let n = 0; a: b: for (let i = 0; i < 99; i++) { c: while (true) { n++; if (i % 2) continue a; break c; } n += 2; } return n',
  'let n = 0; if (n) while (n) n--; else do n++; while (n < 70); return n',
  'let n = 0; do { n++ } while (n < 70)\n return n',
  'let n = 0; for (; n < 70; n++);for (;n < 90;) n++\n return n',
  'let n = 0; while (n < 40) while (n < 80) do n++; while (n % 7); return n',
  'const fs = []; for (let i = 0; i < 40; i++) fs.push(() => { for (var k = 0; k < i; k++); return k; }); return fs[39]()',
  'let n = 0; x: { for (;;) break x; } return `while (true) {}`.length + n',
])('a guarded loop does what it did: %s', (body) => {
  expect(evaluateModule(`export default (() => { ${body} })();`)).toBe(new Function(body)());
});

test.each([
  'while (true) {}',
  'for (;;);',
  'do {} while (true);',
  'const list = [0]; for (const n of list) list.push(n);',
])('an endless loop is stopped, and its line is named: %s', (loop) => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 100));
  const code = `export default () => {\n\n${loop}\n};`;
  let failure: unknown;
  try {
    evaluateModule(code)();
  } catch (error) {
    failure = failureOf(error, code);
  }
  expect(failure).toEqual({ message: expect.stringContaining('may never end'), line: 3 });
});
