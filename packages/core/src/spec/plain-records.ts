// The watch on undeclared fields gives records a prototype of its own. A few tests of equality, such as Node's
// isDeepStrictEqual, would then never hold. A game that looks at prototypes gets plain records, and no such watch.
import type { State } from './game-spec';
import { endingOf, offeredMoves } from './interpreter';
import type { Rules } from './rules';
import { watched } from './watch';

const LOOKS_AT_PROTOTYPES = /deep(Strict)?Equal|getPrototypeOf|__proto__/i;
/** A method's own head, and calls that hand a record to no code but the rule's own. */
const HARMLESS_CALLS = /^[\w\s]*\(|\bMath\.\w+\(|\.(every|some|filter|find|findIndex|map)\(\(?[\w\s,]*\)?\s*=>/g;
const CALLS = /[\w$\]).]\s*\(|\[native code\]/;

const known = new WeakMap<Rules, boolean>();

/** Whether a rule says that it looks at a record's prototype, or is seen to in the start. */
export function needsPlainRecords(rules: Rules): boolean {
  const needs = known.get(rules) ?? (LOOKS_AT_PROTOTYPES.test(textOf(rules)) || looksInStart(rules));
  known.set(rules, needs);
  return needs;
}

/** A state of the solver's own, watched if the rules can bear it. */
export function watchedFor(rules: Rules, state: State): State {
  return needsPlainRecords(rules) ? state : watched(state);
}

function textOf({ spec, actions, steps }: Rules): string {
  const rules = [Object.values(spec), steps, ...actions.map((action) => [...Object.values(action), ...action.steps])];
  return rules.flatMap((list) => list.filter((rule) => typeof rule === 'function')).join('\n');
}

/** A rule that has once met a proxy stays slower, so it meets one only if it may hand a record to a helper. */
function callsHelper(rule: unknown): boolean {
  return typeof rule === 'function' && CALLS.test(String(rule).replace(HARMLESS_CALLS, ''));
}

function looksInStart(rules: Rules): boolean {
  let looks = false;
  const handler: ProxyHandler<object> = {
    getPrototypeOf(record) {
      looks = true;
      return Object.getPrototypeOf(record);
    },
  };
  const trap = (_: string, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part) ? new Proxy(part, handler) : part;
  const { won, lost, ended } = rules.spec;
  const offering = rules.actions.flatMap(({ when, items, replies }) => [when, items, replies]);
  const asks = [
    [won, lost, ended].some(callsHelper) ? [endingOf] : [],
    offering.some(callsHelper) ? [offeredMoves] : [],
  ];
  for (const ask of asks.flat()) {
    try {
      ask(rules, JSON.parse(JSON.stringify(rules.start), trap));
    } catch {
      // A rule may not take a proxy. If it is at fault, the search will say so.
    }
  }
  return looks;
}
