// Source text for the rules of one turn, whoever chooses the move and rolls the dice. Every rule has its own call site,
// so V8 inlines the user's code. It uses `used` and the locals of `TURN_LOCALS`, and leaves by `break play`.
import type { Pause } from '../spec/pauses';
import type { ActionRule, Rules } from '../spec/rules';
import { sizeLimits } from '../spec/size-limits';
import { block, type Captures, type Lines } from './source-text';
import { endingBit, OPPONENT, PLAYER, RETURNED_OBJECT } from './successor-generator';
import { ENDINGS } from './tags';

/** Generated code has no messages: the interpreter runs the rule again and reports the error. */
export const FAULT = 'throw fault;';

/** The lists of the current action, their lengths, and the position of its move among the items or the pairs. */
export const LIST_LOCALS = 'let items, replies, itemCount = 0, columns = 1, item = 0;';
export const TURN_LOCALS = 'let mine, theirs, result, cost = 0, ending = 0;';

/** Code to run before and after a step, numbered as by `Rules.stepAt`, and a condition on the whole. */
export type AroundStep = (
  action: ActionRule | undefined,
  at: number,
) => { before?: Lines; after?: Lines; onlyIf?: string };

/** Offers every rule of `job.rules` to the generated functions. */
export function captureRules(captures: Captures, rules: Rules): void {
  for (const name of ['fault', 'mayBeState']) captures.add(name, `helpers.${name}`);
  // Its own rules are called as methods, because they may use `this`.
  captures.add('spec', 'job.rules.spec');
  rules.actions.forEach(({ steps }, at) => {
    for (const name of ['items', 'replies', 'when', 'cost'])
      captures.add(name + at, `job.rules.actions[${at}].${name}`);
    for (const step of steps.keys()) captures.add(`apply${at}_${step}`, `job.rules.actions[${at}].steps[${step}]`);
  });
  for (const at of rules.steps.keys()) captures.add(`step${at}`, `job.rules.steps[${at}]`);
}

/** Sets `items` and `itemCount`. For a `versus` it sets `replies` and `columns` too, and counts the pairs. */
export function listItems({ items, replies }: ActionRule, at: number): Lines {
  const list = (name: string, count: string, source: unknown): Lines => [
    `${name} = ${name}${at}${typeof source === 'function' ? '(s)' : ''};`,
    `${count} = Array.isArray(${name}) ? ${name}.length : ${name};`,
    `if (${count} >>> 0 !== ${count} || ${count} > ${sizeLimits.items}) ${FAULT}`,
  ];
  if (replies === undefined) return list('items', 'itemCount', items);
  return [
    ...list('items', 'itemCount', items),
    ...list('replies', 'columns', replies),
    'itemCount *= columns;',
    `if (itemCount === 0 || itemCount > ${sizeLimits.items}) ${FAULT}`,
  ];
}

/** The entry of the list `name` at `index`, where `source` is how the action gives that list. */
export function entryOf(name: string, source: ActionRule['items'], index: string): string {
  if (typeof source === 'number') return index;
  return typeof source === 'function'
    ? `typeof ${name} === 'number' ? ${index} : ${name}[${index}]`
    : `${name}[${index}]`;
}

/** Sets `mine` and `theirs` to the items of the move at `item`. */
export function takeItems({ items, replies }: ActionRule): Lines {
  if (items === undefined) return [];
  if (replies === undefined) return [`mine = ${entryOf('items', items, 'item')};`];
  return [
    `mine = ${entryOf('items', items, 'item / columns | 0')};`,
    `theirs = ${entryOf('replies', replies, 'item % columns')};`,
  ];
}

function argumentsOf({ items, replies }: ActionRule): string {
  return replies !== undefined ? 's, mine, theirs' : items !== undefined ? 's, mine' : 's';
}

/** Sets `cost`. */
export function pay(action: ActionRule, at: number): Lines {
  if (typeof action.cost === 'number') return [`cost = cost${at};`];
  return [
    `cost = cost${at}(${argumentsOf(action)});`,
    `if (typeof cost !== 'number' || !(cost >= 0 && cost <= ${sizeLimits.cost})) ${FAULT}`,
  ];
}

/** An action's own steps. {@link wholeMove} adds the terminal test after the last, so that all actions can share it. */
export function ownSteps(rules: Rules, action: ActionRule, around?: AroundStep): Lines {
  return stepsFrom(rules, action, -action.steps.length, around, -1);
}

/** A move from its start. `choose` runs the {@link ownSteps} of one action. */
export function wholeMove(rules: Rules, choose: Lines, around?: AroundStep): Lines {
  return [...choose, ...terminalTest(rules), ...stepsFrom(rules, undefined, 0, around)];
}

/** The steps before the first choice. */
export function openingSteps(rules: Rules): Lines {
  return stepsFrom(rules, undefined, rules.firstOpeningStep);
}

/** The rest of a move, from the step `first` on, where `pause` is a position in `pauses`. Both are generated locals. */
export function remainingSteps(rules: Rules, pauses: readonly Pause[], around: AroundStep): Lines {
  const unlessPast: AroundStep = (action, at) => ({ ...around(action, at), onlyIf: `first <= ${at}` });
  const own = rules.actions.flatMap((action) => {
    const positions = pauses.flatMap((pause, at) => (pause.action === action ? at : []));
    if (positions.length === 0) return [];
    const first = Math.min(...positions.map((at) => pauses[at].at));
    const isThisAction = positions.map((at) => `pause === ${at}`).join(' || ');
    return block(`if (${isThisAction})`, stepsFrom(rules, action, first, unlessPast));
  });
  return [...own, ...stepsFrom(rules, undefined, 0, unlessPast)];
}

/** Runs `steps` as the block `play`. What a rule throws after it has rejected its move is ignored. */
export function playBlock(steps: Lines): Lines {
  return [
    ...block('try', block('play:', steps)),
    ...block('catch (error)', ['if (turn.rejected !== true) throw error;']),
  ];
}

/**
 * The order of a turn, as in the interpreter's `applySteps`: each step, and then the terminal test, except after the step
 * `untested`. It covers an action's own steps or, with no action, the shared ones.
 */
function stepsFrom(
  rules: Rules,
  action: ActionRule | undefined,
  first: number,
  around?: AroundStep,
  untested?: number,
): Lines {
  const lines: string[] = [];
  for (let at = first; at < (action ? 0 : rules.steps.length); at++) {
    const { before = [], after = [], onlyIf } = around?.(action, at) ?? {};
    const step = [...before, ...callStep(rules, action, at), ...after, ...(at === untested ? [] : terminalTest(rules))];
    lines.push(...(onlyIf ? block(`if (${onlyIf})`, step) : step));
  }
  return lines;
}

function callStep(rules: Rules, action: ActionRule | undefined, at: number): Lines {
  const call = action
    ? `apply${rules.actions.indexOf(action)}_${action.steps.length + at}(${argumentsOf(action)}, turn)`
    : `step${at}(s, turn)`;
  return [
    `result = ${call};`,
    `if (result !== undefined && typeof result === 'object' && mayBeState(result, s)) used |= ${RETURNED_OBJECT};`,
  ];
}

function terminalTest({ spec }: Rules): Lines {
  const tests = ENDINGS.flatMap((name, code) =>
    name && spec[name] ? `if (spec.${name}(s)) { ending = ${code}; used |= ${endingBit(name)}; break play; }` : [],
  );
  return ['if (turn.rejected === true) break play;', ...tests];
}

export function moverOf({ spec }: Rules): string {
  return spec.isOpponentTurn ? `spec.isOpponentTurn(s) ? ${OPPONENT} : ${PLAYER}` : String(PLAYER);
}

export function isFinished({ spec }: Rules): string {
  return ENDINGS.flatMap((name) => (name && spec[name] ? `spec.${name}(s)` : [])).join(' || ');
}

/** Sets `value` to the points of the ending, if any. */
export function scoreEnding({ spec }: Rules): Lines {
  if (!spec.score) return ['value = 0;'];
  return [
    'value = ending === 1 || ending === 3 ? spec.score(s) : 0;',
    `if (typeof value !== 'number' || !(Math.abs(value) <= ${Number.MAX_SAFE_INTEGER})) ${FAULT}`,
  ];
}
