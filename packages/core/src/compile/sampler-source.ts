// A sampler's source text, from the same parts as a successor generator's.

import type { Encoding } from '../spec/fields';
import type { ActionRule, Rules } from '../spec/rules';
import { evaluate } from './evaluate';
import { helpers } from './helpers';
import type { OwnRecords } from './own-records';
import { listFields } from './parts';
import { OPENING, REJECTED, type Sampler, type SamplerJob, UNPACKED } from './sampler';
import { block, Captures, indent, type Lines } from './source-text';
import { STATE_LOCALS, StateSource } from './state-source';
import { actionBit, BOTH } from './successor-generator';
import {
  captureRules,
  entryOf,
  FAULT,
  LIST_LOCALS,
  listItems,
  moverOf,
  openingSteps,
  ownSteps,
  pay,
  playBlock,
  scoreEnding,
  TURN_LOCALS,
  takeItems,
  wholeMove,
} from './turn-source';

/** An array this short is copied item by item, which is several times as quick. */
const WRITTEN_OUT = 8;

type SamplerFactory = (job: SamplerJob, fields: Encoding[], tools: typeof helpers, records: OwnRecords) => Sampler;

/** Undefined on a page that forbids `new Function`. */
export function generatedSampler(job: SamplerJob, records: OwnRecords): Sampler | undefined {
  const factory = evaluate<SamplerFactory>(['job', 'fields', 'helpers', 'ownRecords'], samplerSource(job));
  return factory?.(job, listFields(job.rules.state), helpers, records);
}

function samplerSource({ rules, codec }: SamplerJob): string {
  const captures = new Captures();
  const state = new StateSource(rules.state, { codec, captures, fixed: true });
  captureRules(captures, rules);
  for (const name of ['here', 'next', 'moves', 'turn']) captures.add(name, `job.${name}`);
  captures.add('job', 'job');
  for (const at of rules.actions.keys()) {
    for (const part of ['name', 'label']) captures.add(part + at, `job.rules.actions[${at}].${part}`);
  }
  const functions = [
    ...captures.function('function load()', [STATE_LOCALS, ...state.unpack('here', '0')]),
    ...captures.function('function offer()', offer(rules)),
    ...captures.function('function mover()', [`return ${moverOf(rules)};`]),
    ...captures.function('function named(name)', named(rules)),
    ...captures.function('function play(move, needsKey)', play(rules, state)),
    ...captures.function('function nameOf(move)', nameOf(rules)),
    ...captures.function('function copy()', [`return ${copyOf(rules.state, 's')};`]),
  ];
  return [...captures.outer(), ...functions, 'return { load, offer, mover, named, play, nameOf, copy };'].join('\n');
}

function offer(rules: Rules): Lines {
  const { actions } = rules;
  const offers = actions.flatMap((action, at) => {
    const { items, replies, when } = action;
    const onlyIf = (args: string, lines: Lines): Lines => (when ? block(`if (when${at}(${args}))`, lines) : lines);
    if (items === undefined) return onlyIf('s', [`moves[count++] = ${at};`]);
    const add = [`moves[count++] = item * ${actions.length} + ${at};`];
    const every = (lines: Lines): Lines => [
      ...listItems(action, at),
      ...block('for (item = 0; item < itemCount; item++)', lines),
    ];
    if (replies === undefined) return every(onlyIf(`s, ${entryOf('items', items, 'item')}`, add));
    return onlyIf('s', [...every(add), `job.mover = ${BOTH};`, 'job.columns = columns;']);
  });
  return [LIST_LOCALS, 'let count = 0;', `job.mover = ${moverOf(rules)};`, ...offers, 'return count;'];
}

function named({ actions }: Rules): Lines {
  const tests = actions.flatMap(({ items, when }, at) =>
    items === undefined ? `if (name === name${at}) return ${when ? `when${at}(s) ? ${at} : -1` : at};` : [],
  );
  return [...tests, 'return -1;'];
}

function play(rules: Rules, state: StateSource): Lines {
  const apply = (action: ActionRule, at: number): Lines => [
    `used = ${actionBit(at)};`,
    ...pay(action, at),
    ...ownSteps(rules, action),
    'break;',
  ];
  const opening = block(`if (move === ${OPENING})`, [...openingSteps(rules), 'break play;']);
  return [
    STATE_LOCALS,
    TURN_LOCALS,
    'let used = 0;',
    'turn.reset();',
    ...playBlock([...opening, ...wholeMove(rules, byAction(rules, apply))]),
    ...state.compareKeys(),
    'job.used = used;',
    `if (turn.rejected === true) return ${REJECTED};`,
    'job.cost = cost;',
    ...(rules.stakes.countsGain ? [...scoreEnding(rules), 'job.gain = turn.gained + value;'] : []),
    'if (ending !== 0) return ending;',
    ...(rules.opaque
      ? []
      : block('if (needsKey === false)', [...state.findForeign(), `if (!foreign) return ${UNPACKED};`])),
    ...state.pack('next', '0', FAULT),
    'job.holdsNext = !foreign;',
    'return 0;',
  ];
}

function nameOf(rules: Rules): Lines {
  const name = ({ label, items }: ActionRule, at: number): Lines => [
    `return ${typeof label === 'function' ? `label${at}(s${items === undefined ? '' : ', mine'})` : 'mine'};`,
  ];
  return [TURN_LOCALS, ...byAction(rules, name)];
}

/** Runs the code of the action of `move`, with its items taken. */
function byAction({ actions }: Rules, code: (action: ActionRule, at: number) => Lines): Lines {
  const cases = actions.flatMap((action, at) => {
    const take = action.items === undefined ? [] : [...listItems(action, at), ...takeItems(action)];
    return [`case ${at}:`, ...indent([...take, ...code(action, at)])];
  });
  return [LIST_LOCALS, `item = move / ${actions.length} | 0;`, ...block(`switch (move % ${actions.length})`, cases)];
}

/** An expression that copies `value`. */
function copyOf(field: Encoding, value: string): string {
  if (field.kind === 'record') {
    const members = Object.entries(field.fields).map(([key, part]) => {
      const name = JSON.stringify(key);
      return `${name}: ${copyOf(part, `${value}[${name}]`)}`;
    });
    return `{ ${members.join(', ')} }`;
  }
  if (field.kind !== 'array' && field.kind !== 'list') return value;
  if (field.kind === 'array' && field.length <= WRITTEN_OUT) {
    return `[${Array.from({ length: field.length }, (_, at) => copyOf(field.item, `${value}[${at}]`)).join(', ')}]`;
  }
  const item = copyOf(field.item, 'each');
  return item === 'each' ? `${value}.slice()` : `${value}.map((each) => (${item}))`;
}
