import { inexactTotal, RuleError, TurnwiseError, unknownName } from './errors';
import type { Encoding } from './fields';
import type { GameSpec } from './game-spec';
import { describeMisfit } from './misfit';
import { showValue } from './show';
import { sizeLimits } from './size-limits';

const OBJECTIVES = ['minCost', 'maxScore', 'winChance'];
const ACTION_MEMBERS = ['apply', 'when', 'cost', 'label'];
const FUNCTIONS = [
  'won',
  'lost',
  'ended',
  'score',
  'isOpponentTurn',
  'view',
  'bound',
  'guarantee',
  'canonical',
  'guess',
  'render',
];
const MEMBERS = [
  'state',
  'start',
  'actions',
  'beforeAction',
  'afterAction',
  'objective',
  'tieBreak',
  'endless',
  'chance',
  ...FUNCTIONS,
];

type Loose = Record<string, unknown>;

/** Throws, naming the member at fault, unless `spec` is well formed. It runs no rule. */
export function validateSpec(spec: GameSpec): void {
  if (!isObject(spec)) refuse('A spec', spec, 'an object with state, start and actions');
  for (const name in spec) validateMember(name, (spec as unknown as Loose)[name]);

  if (!isObject(spec.state)) refuse('state', spec.state, 'an object of fields, such as { hp: int(0, 30) }');
  const state: Encoding = { kind: 'record', fields: spec.state };
  const values = countValues(state, 'state', 0);
  if (values > sizeLimits.values) {
    throw new TurnwiseError(`state holds ${values} values, past the limit of ${sizeLimits.values}.`);
  }
  const misfit = describeMisfit(state, spec.start);
  if (misfit && !startsFinished(spec)) throw new TurnwiseError(`In start, ${misfit}.`);

  validateActions(spec.actions);
  if (spec.tieBreak && spec.chance) throw new TurnwiseError('tieBreak is for games without dice. Remove it.');
  const hasVersus = () => Object.values(spec.actions).some((action) => 'simultaneous' in action);
  if (spec.tieBreak && hasVersus()) throw new TurnwiseError('tieBreak is for games without versus. Remove it.');
  if (spec.view && (spec.tieBreak || spec.endless))
    throw new TurnwiseError(
      `${spec.tieBreak ? 'tieBreak' : "endless: 'draw'"} is for games without a view. Remove it.`,
    );
  if (spec.endless && hasVersus()) throw new TurnwiseError("endless: 'draw' is for games without versus. Remove it.");
  if (spec.endless && (spec.chance || spec.objective !== 'maxScore')) {
    throw new TurnwiseError("endless: 'draw' is for objective: 'maxScore' without dice. Remove it.");
  }
  if (spec.objective === 'maxScore') {
    if (!spec.won && !spec.ended) throw new TurnwiseError('The game can never finish: give it won or ended.');
  } else if (spec.score) {
    throw new TurnwiseError("score counts only under objective: 'maxScore'. Set that, or remove score.");
  } else if (!spec.won) {
    throw new TurnwiseError("The game can never be won: give it won, or set objective: 'maxScore'.");
  }
}

function validateMember(name: string, value: unknown): void {
  switch (name) {
    case 'state':
    case 'start':
    case 'actions':
      return;
    case 'beforeAction':
    case 'afterAction':
      if (value !== undefined && !areSteps(value)) refuse(name, value, 'a function or a list of functions');
      refuseDeferred(value, name);
      return;
    case 'objective':
      if (value === undefined || OBJECTIVES.includes(value as string)) return;
      throw unknownName('objective', String(value), OBJECTIVES);
    case 'tieBreak':
      if (value !== undefined && value !== 'minCost') refuse(name, value, "'minCost'");
      return;
    case 'endless':
      if (value !== undefined && value !== 'draw') refuse(name, value, "'draw'");
      return;
    case 'chance':
      if (value !== undefined && typeof value !== 'boolean') refuse(name, value, 'true or false');
      return;
    default:
      if (!FUNCTIONS.includes(name)) throw unknownName('spec member', name, MEMBERS);
      if (value !== undefined && typeof value !== 'function') refuse(name, value, 'a function of the state');
      refuseDeferred(value, name);
  }
}

/** A finished state is never encoded, so it need not fit. */
function startsFinished({ start, won, lost, ended }: GameSpec): boolean {
  try {
    return Boolean(isObject(start) && (won?.(start) || lost?.(start) || ended?.(start)));
  } catch {
    return false;
  }
}

/** Validates a field, and returns how many values it holds when full. */
function countValues(field: Encoding, place: string, depth: number): number {
  if (depth > sizeLimits.nesting)
    throw new TurnwiseError(`${place} nests past the limit of ${sizeLimits.nesting} levels.`);
  switch (field?.kind) {
    case 'int': {
      const { min, max } = field;
      if (!isRange(min, max)) {
        const given = `int(${showValue(min)}, ${showValue(max)})`;
        throw new TurnwiseError(`${place} is ${given}, but needs whole numbers min ≤ max, less than 2^53 apart.`);
      }
      return validatePreference(field.prefer, place);
    }
    case 'bool':
      return validatePreference(field.prefer, place);
    case 'oneOf':
      if (field.choices.length > 0 && field.choices.every(isChoice)) return 1;
      return refuse(`The oneOf in ${place}`, field.choices, 'one or more strings or numbers, as in oneOf("a", "b")');
    case 'opaque':
      if (field.key === undefined || typeof field.key === 'function') return 1;
      return refuse(`key on ${place}`, field.key, 'a function of the value');
    case 'array':
    case 'list':
      if (!Number.isInteger(field.length) || field.length < 0) {
        refuse(`The length of ${place}`, field.length, 'a whole number of 0 or more');
      }
      return Math.max(1, field.length) * Math.max(1, countValues(field.item, `${place}[]`, depth + 1));
    case 'record': {
      if (!isObject(field.fields)) refuse(`The record in ${place}`, field.fields, 'an object of fields');
      let values = 0;
      for (const name in field.fields) {
        if (name === '__proto__') throw new TurnwiseError(`${place} cannot have a field named __proto__.`);
        const part = field.fields[name];
        // Most fields are sound numbers, and need no name for a message.
        values += depth < sizeLimits.nesting && isSoundInt(part) ? 1 : countValues(part, `${place}.${name}`, depth + 1);
      }
      return values;
    }
    default:
      return refuse(place, field, 'a field: int(), bool(), oneOf(), array(), list(), record() or opaque()');
  }
}

function isSoundInt(field: Encoding): boolean {
  return field?.kind === 'int' && isRange(field.min, field.max) && isPreference(field.prefer);
}

function isRange(min: number, max: number): boolean {
  return Number.isSafeInteger(min) && Number.isSafeInteger(max) && Number.isSafeInteger(max - min) && min <= max;
}

function isPreference(prefer: unknown): boolean {
  return prefer === undefined || prefer === 'more' || prefer === 'less';
}

function validatePreference(prefer: unknown, place: string): 1 {
  if (isPreference(prefer)) return 1;
  return refuse(`prefer on ${place}`, prefer, "'more' or 'less'");
}

function validateActions(actions: unknown): void {
  if (!isObject(actions)) refuse('actions', actions, 'an object of actions by name');
  let count = 0;
  for (const name in actions) {
    if (++count > sizeLimits.actions) {
      throw new TurnwiseError(`actions is past the limit of ${sizeLimits.actions}. Group similar moves with each().`);
    }
    const entry = actions[name] as Loose | undefined;
    if (entry?.action === undefined && !entry?.simultaneous) validateAction(name, entry);
    else {
      if (typeof entry.each !== 'function') validateItems(name, entry.each);
      if (typeof entry.each === 'function') refuseDeferred(entry.each, 'The list of items', name);
      if (entry.simultaneous && typeof entry.replies !== 'function') validateItems(name, entry.replies);
      validateAction(name, entry.action);
    }
  }
}

/** Throws unless `items` can be the items of an `each`. */
export function validateItems(action: string, items: unknown): void {
  const count = Array.isArray(items) ? items.length : (items as number);
  if (!Number.isInteger(count) || count < 0)
    refuse(`The list of items of action ${action}`, items, 'an array or a count');
  if (count > sizeLimits.items) {
    throw new TurnwiseError(`Action ${action} has ${count} items, past the limit of ${sizeLimits.items}.`);
  }
}

function validateAction(name: string, action: unknown): void {
  if (!isObject(action)) refuse(`Action ${name}`, action, 'an object such as { apply(s) { … } }');
  for (const member in action) {
    if (!ACTION_MEMBERS.includes(member)) throw unknownName(`member of action ${name}:`, member, ACTION_MEMBERS);
    refuseDeferred(action[member], member, name);
  }
  const { apply, when, cost, label } = action;
  if (!areSteps(apply) || (Array.isArray(apply) && apply.length === 0)) {
    refuse(`apply of action ${name}`, apply, 'a function, or a list of one or more functions');
  }
  if (when !== undefined && typeof when !== 'function') refuse(`when of action ${name}`, when, 'a function');
  if (cost !== undefined && typeof cost !== 'function') validateCost(name, cost);
  if (label !== undefined && typeof label !== 'function' && typeof label !== 'string') {
    refuse(`label of action ${name}`, label, 'text or a function');
  }
}

/** Throws unless `cost` can be the cost of a move. */
export function validateCost(action: string, cost: unknown): void {
  if (Number.isFinite(cost) && (cost as number) > sizeLimits.cost) throw inexactTotal();
  if (Number.isFinite(cost) && (cost as number) >= 0) return;
  refuse(`The cost of ${action}`, cost, "a finite number of 0 or more (a reward belongs under objective: 'maxScore')");
}

/** An async or generator function returns before it has done its work, and what it returns counts as true. */
function refuseDeferred(rule: unknown, member: string, action?: string): void {
  if (Array.isArray(rule)) for (const step of rule) refuseDeferred(step, member, action);
  const kind = typeof rule === 'function' && (rule as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  if (!kind) return;
  const what = kind.startsWith('Async') ? 'async' : 'a generator';
  throw new RuleError(
    `${member}${action ? ` of ${action}` : ''} is ${what}, but rules must be synchronous.`,
    undefined,
  );
}

function areSteps(value: unknown): boolean {
  return (
    typeof value === 'function' || (Array.isArray(value) && [...value].every((step) => typeof step === 'function'))
  );
}

function isChoice(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'boolean' || value === null || Number.isFinite(value);
}

function isObject(value: unknown): value is Loose {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Throws the standard complaint about a value of the wrong kind. */
export function refuse(place: string, value: unknown, expected: string): never {
  throw new TurnwiseError(`${place} is ${showValue(value)}, but must be ${expected}.`);
}
