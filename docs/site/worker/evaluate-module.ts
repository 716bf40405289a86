import { transform } from 'sucrase';
import * as turnwise from 'turnwise';
import doraemon from 'turnwise/doraemon';
import * as engine from 'turnwise/engine';
import * as player from 'turnwise/player';
import * as testing from 'turnwise/testing';
import warcraft from 'turnwise/warcraft';
import * as valibot from 'valibot';
import { guardLoops, settingUp, WATCH, watchLoop } from './loop-guard';
import { remember } from './remember';

/** The name that the reader's code has in stack traces. */
export const FILE = 'your-code.ts';

const MODULES: Record<string, object> = {
  turnwise,
  'turnwise/engine': engine,
  'turnwise/player': player,
  'turnwise/testing': testing,
  'turnwise/doraemon': { default: doraemon },
  'turnwise/warcraft': { default: warcraft },
  valibot,
};

function importModule(name: string): object {
  if (Object.hasOwn(MODULES, name)) return { ...MODULES[name], __esModule: true };
  throw new Error(`Cannot import "${name}" here. Use one of: ${Object.keys(MODULES).join(', ')}.`);
}

/** Runs a TypeScript module, and returns its exports. Every line keeps its number. */
export const exportsOf = remember((code: string): Record<string, unknown> => {
  const script = transform(code, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  const exports: Record<string, unknown> = {};
  // biome-ignore lint/security/noGlobalEval: running the reader's code is this worker's job
  const load = globalThis.eval(
    `(function (require, exports, ${WATCH}) {${guardLoops(script)}\n})\n//# sourceURL=${FILE}`,
  );
  settingUp(() => load(importModule, exports, watchLoop));
  return exports;
});

/** Runs a module, and returns its default export. */
export function evaluateModule(code: string): unknown {
  const exports = exportsOf(code);
  if (exports.default === undefined) throw new Error('The code exports nothing. It needs an "export default".');
  return exports.default;
}
