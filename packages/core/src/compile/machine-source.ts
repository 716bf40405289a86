// Source text of a machine: the interpreter's loop, unrolled for one game. Every rule has its own call site, so V8
// inlines the user's code. Nothing of the user's is pasted in but field names, and those through JSON.stringify.
import type { ActionRule, Rules } from '../spec/rules';
import { sizeLimits } from '../spec/size-limits';
import { BATCH_ROWS, ENDINGS, type Wants } from './machine';
import { block, indent, type Lines, StateSource } from './state-source';

const FAULT = 'throw fault;';

/** The body of a function of `(rules, fields, width, turn, helpers)` that returns a `Machine`. */
export function machineSource(rules: Rules, wants: Wants): string {
  const state = new StateSource(rules.state);
  return [
    "'use strict';",
    'const { bitsFor, maskFor, spanOf, countKeys, fault } = helpers;',
    'const { won, lost, ended, score, isOpponentTurn, bound, canonical } = rules.spec;',
    ...rules.actions.map(declareAction),
    ...rules.steps.map((_, at) => `const step${at} = rules.steps[${at}];`),
    ...state.declarations(),
    ...block('return function machine(keys, from, to, out)', [
      'let { keys: outKeys, parents, costs, numbers, tags, capacity } = out;',
      'let count = 0, node = from;',
      ...block(`for (; node < to && count < ${BATCH_ROWS}; node++)`, everyMove(rules, wants, state)),
      ...state.checkKeys(FAULT),
      'out.count = count;',
      'return node;',
    ]),
  ].join('\n');
}

function declareAction(_: ActionRule, at: number): string {
  return `const { items: items${at}, when: when${at}, cost: cost${at}, apply: apply${at} } = rules.actions[${at}];`;
}

/** One pass of the loop is one outcome of one move, on a freshly unpacked state. */
function everyMove(rules: Rules, wants: Wants, state: StateSource): Lines {
  const hasItems = rules.actions.some((action) => action.items);
  const advance = hasItems ? 'action = nextAction, item = nextItem' : 'action = nextAction';
  const loop = `action < ${rules.actions.length}; ${rules.chance ? `turn.nextOutcome() || (${advance})` : advance}`;
  const asksWhoseTurn = wants.mode === 'values' && rules.spec.isOpponentTurn;
  return [
    ...(hasItems ? ['let items, item = 0, nextItem = 0;'] : []),
    ...block(`moves: for (let action = 0, nextAction = 0; ${loop})`, [
      'let at, word, shift, digit, low, value, cost = 0, ending = 0;',
      ...state.unpack('keys', 'node * width'),
      ...(wants.mode === 'states' ? [`if (nextAction === 0 && (${isFinished(rules)})) break;`] : []),
      ...(asksWhoseTurn ? ['if (nextAction === 0) out.opponent = !!isOpponentTurn(s);'] : []),
      ...(!rules.chance ? ['if (turn.gained !== 0) turn.gained = 0;'] : []),
      ...block('try', block('play:', [...chooseAndApply(rules), ...terminalTest(rules), ...steps(rules)])),
      ...block('catch (error)', ['if (!turn.rejected) throw error;']),
      'if (turn.rejected) { turn.rejected = false; continue; }',
      ...report(rules, wants, state),
    ]),
    ...(wants.mode === 'paths' ? ['if (out.winner >= 0) to = node;'] : []),
  ];
}

/** An action with no legal move falls through to the next. */
function chooseAndApply(rules: Rules): Lines {
  const cases = rules.actions.flatMap((action, at) => [`case ${at}:`, ...indent(applyAction(action, at))]);
  return block('switch (action)', [...cases, 'default:', '  break moves;']);
}

function applyAction({ items, when, cost }: ActionRule, at: number): Lines {
  const args = items ? 's, items[item]' : 's';
  const pay =
    typeof cost === 'number'
      ? [`cost = cost${at};`]
      : [`cost = cost${at}(${args});`, `if (typeof cost !== 'number' || !(cost >= 0 && cost < Infinity)) ${FAULT}`];
  const apply = [...pay, `apply${at}(${args}, turn);`, 'break;'];
  if (!items) {
    const move = [`action = ${at}; nextAction = ${at + 1};`, ...apply];
    return when ? block(`if (when${at}(s))`, move) : move;
  }
  return [
    ...(typeof items === 'function'
      ? block('if (item === 0)', [
          `items = items${at}(s);`,
          `if (!Array.isArray(items) || items.length > ${sizeLimits.items}) ${FAULT}`,
        ])
      : [`items = items${at};`]),
    ...(when ? [`while (item < items.length && !when${at}(${args})) item++;`] : []),
    ...block('if (item < items.length)', [
      `action = nextAction = ${at}; nextItem = item + 1;`,
      'if (nextItem === items.length) { nextAction++; nextItem = 0; }',
      ...apply,
    ]),
    'item = nextItem = 0;',
  ];
}

function steps(rules: Rules): Lines {
  return rules.steps.flatMap((_, at) => [`step${at}(s, turn);`, ...terminalTest(rules)]);
}

function isFinished({ spec }: Rules): string {
  return ENDINGS.flatMap((name) => (name && spec[name] ? `${name}(s)` : [])).join(' || ');
}

function terminalTest({ spec }: Rules): Lines {
  const tests = ENDINGS.flatMap((name, code) =>
    name && spec[name] ? `if (${name}(s)) { ending = ${code}; break play; }` : [],
  );
  return ['if (turn.rejected) break play;', ...tests];
}

/** Writes the outcome to `out`. */
function report(rules: Rules, wants: Wants, state: StateSource): Lines {
  const makeRoom = block('if (count === capacity)', [
    'out.grow();',
    '({ keys: outKeys, parents, costs, numbers, tags, capacity } = out);',
  ]);
  const hasItems = rules.actions.some((action) => action.items);
  const tag = `tags[count] = (${hasItems ? `item * ${rules.actions.length} + ` : ''}action) * 4 + ending;`;

  if (wants.mode === 'paths') {
    return [
      ...block('if (ending !== 0)', [
        'if (ending === 1 && (out.winner < 0 || cost < out.winCost)) { out.winner = node; out.winCost = cost; }',
        'continue;',
      ]),
      ...makeRoom,
      ...store(wants, state, FAULT),
      ...(wants.bound ? ['value = bound(s);', `if (typeof value !== 'number' || value !== value) ${FAULT}`] : []),
      ...(wants.bound ? ['numbers[count] = value;'] : []),
      ...(rules.equalCosts ? [] : ['costs[count] = cost;']),
      'parents[count++] = node;',
    ];
  }
  if (wants.mode === 'values') {
    return [
      ...makeRoom,
      ...block('if (ending === 0)', store(wants, state, FAULT)),
      ...loss(rules),
      ...(rules.chance ? ['numbers[count] = turn.probability;'] : []),
      tag,
      'count++;',
    ];
  }
  return [
    ...makeRoom,
    ...block('fits:', [...store(wants, state, 'break fits;'), tag, 'parents[count++] = node;', 'continue;']),
    `if (ending === 0) ${FAULT}`,
    'out.overflow(s);',
  ];
}

function store(wants: Wants, state: StateSource, misfit: string): Lines {
  const pack = state.pack('outKeys', 'count * width', misfit);
  if (!wants.canonical) return pack;
  // The round trip gives `canonical` the solver's own arrays to sort, never one that a rule assigned.
  return [...pack, ...state.unpack('outKeys', 'count * width'), 'canonical(s);', ...pack];
}

function loss({ objective, spec }: Rules): Lines {
  if (objective !== 'maxScore') return [`costs[count] = ${objective === 'minCost' ? 'cost' : '0'};`];
  if (!spec.score) return ['costs[count] = 0 - turn.gained;'];
  return [
    'value = ending === 1 || ending === 3 ? score(s) : 0;',
    `if (typeof value !== 'number' || !(Math.abs(value) <= ${Number.MAX_SAFE_INTEGER})) ${FAULT}`,
    'costs[count] = 0 - (turn.gained + value);',
  ];
}
