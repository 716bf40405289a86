// Source text of a machine: the interpreter's loop, unrolled for one game. Every rule has its own call site, so V8
// inlines the user's code. Nothing of the user's is pasted in but field names, and those through JSON.stringify.
import type { ActionRule, Rules } from '../spec/rules';
import { sizeLimits } from '../spec/size-limits';
import { BATCH_ROWS, type Job, OPPONENT, PLAYER, type Wants } from './machine';
import { block, Captures, indent, type Lines } from './source-text';
import { StateSource } from './state-source';
import { ENDINGS } from './tags';

const FAULT = 'throw fault;';
/** About as much source text as V8 inlines into one function. */
const INLINED_CHARACTERS = 1200;

/**
 * The body of a function of `(job, fields, recorder, helpers)` that returns a `Machine`. With `fixed`, ranges are written
 * in as numbers, and the code serves this one job. Otherwise it serves every spec of the same shape.
 */
export function machineSource(job: Job, fixed: boolean): string {
  const { rules, codec } = job;
  const captures = new Captures();
  const state = new StateSource(rules.state, captures, { fixed, oneWord: codec.width === 1 });
  const body = [
    ...state.declarations(),
    `const width = ${fixed || codec.width === 1 ? codec.width : 'job.codec.width | 0'};`,
    'let count = 0, node = from | 0;',
    ...block(`for (; node < to && count < ${BATCH_ROWS}; node++)`, [
      'const start = Math.imul(node, width), firstWord = keys[start];',
      ...(fixed && isSmall(job) ? everyMoveInLine(job, state) : everyMove(job, state)),
    ]),
    ...state.checkKeys(FAULT),
    'out.count = count;',
    'return node;',
  ];
  const used = new Set(body.join(' ').match(/\w+/g));
  for (const [name, source] of Object.entries(namesFor(rules))) if (used.has(name)) captures.add(name, source);
  return [
    ...captures.outer(),
    ...block('return function machine(keys, from, to)', [...captures.inner(), ...body]),
  ].join('\n');
}

/** Every name that a machine may use, and where its value comes from. */
function namesFor(rules: Rules): Record<string, string> {
  const names: Record<string, string> = { out: 'job.out', outKeys: 'job.out.keys', turn: 'recorder' };
  for (const name of ['parents', 'costs', 'probabilities', 'prices', 'bounds', 'guarantees', 'tags', 'capacity'])
    names[name] = `job.out.${name}`;
  for (const name of ['countKeys', 'fault']) names[name] = `helpers.${name}`;
  for (const name of ['won', 'lost', 'ended', 'score', 'isOpponentTurn', 'bound', 'guarantee', 'canonical']) {
    names[name] = `job.rules.spec.${name}`;
  }
  for (const at of rules.actions.keys()) {
    for (const name of ['items', 'when', 'cost', 'apply']) names[name + at] = `job.rules.actions[${at}].${name}`;
  }
  for (const at of rules.steps.keys()) names[`step${at}`] = `job.rules.steps[${at}]`;
  return names;
}

/** One pass of the loop is one outcome of one move. An action with no legal move falls through to the next. */
function everyMove(job: Job, state: StateSource): Lines {
  const { actions, chance } = job.rules;
  const hasItems = usesEach(job.rules);
  const advance = hasItems ? 'action = nextAction, item = nextItem' : 'action = nextAction';
  const loop = `action < ${actions.length}; ${chance ? `turn.nextOutcome() || (${advance})` : advance}`;
  const cases = actions.flatMap((action, at) => [`case ${at}:`, ...indent(applyAction(action, at))]);
  const choose = block('chosen: switch (action)', [...cases, 'default:', '  break moves;']);
  return [
    ...(hasItems ? ['let items, itemCount = 0, item = 0, nextItem = 0;'] : []),
    ...block(`moves: for (let action = 0, nextAction = 0; ${loop})`, outcome(job, state, choose)),
  ];
}

/** With no loop over the actions, values stay in registers from the action to the key. A third faster, but longer. */
function everyMoveInLine(job: Job, state: StateSource): Lines {
  const moves = job.rules.actions.flatMap((action, at) => {
    const choose = block('chosen:', [...applyAction(action, at), 'continue;']);
    return [...block('do', outcome(job, state, choose)), 'while (false);'];
  });
  return block('moves:', ['let action = 0, nextAction = 0;', ...moves]);
}

function usesEach({ actions }: Rules): boolean {
  return actions.some((action) => action.items !== undefined);
}

/** Whether V8 would still inline every rule if each action had its own copy of the rest of the turn. */
function isSmall({ rules, codec, wants }: Job): boolean {
  const { spec, actions, steps } = rules;
  if (rules.chance || codec.width > 1 || wants.canonical || usesEach(rules)) return false;
  const perAction = [...steps, wants.bound && spec.bound].join('').length + 10 * codec.digits.length;
  const once = actions.flatMap(({ when, cost, apply }) => [when, cost, apply]).join('').length;
  return once + actions.length * perAction < INLINED_CHARACTERS;
}

/** Plays one outcome of the move that `choose` applies, on a freshly unpacked state. */
function outcome(job: Job, state: StateSource, choose: Lines): Lines {
  const { rules, wants } = job;
  const asksWhoseTurn = wants.mode === 'values' && rules.spec.isOpponentTurn;
  return [
    'let at, word, shift, digit, low, value, cost = 0, ending = 0;',
    'if (count === capacity) return -1;',
    ...state.unpack('keys', 'start', 'firstWord'),
    ...(wants.mode === 'states' ? [`if (nextAction === 0 && (${isFinished(rules)})) break moves;`] : []),
    ...(asksWhoseTurn ? [`if (nextAction === 0) out.mover = isOpponentTurn(s) ? ${OPPONENT} : ${PLAYER};`] : []),
    ...(rules.stakes.countsGain && !rules.chance ? ['turn.gained = 0;'] : []),
    ...block('try', block('play:', [...choose, ...terminalTest(rules), ...steps(rules)])),
    ...block('catch (error)', ['if (turn.rejected !== true) throw error;']),
    'if (turn.rejected === true) { turn.rejected = false; continue; }',
    ...report(job, state),
  ];
}

function applyAction({ items, when, cost }: ActionRule, at: number): Lines {
  const itemSource = { number: 'item', function: "typeof items === 'number' ? item : items[item]" }[
    typeof items as string
  ];
  const args = items === undefined ? 's' : `s, ${itemSource ?? 'items[item]'}`;
  const pay =
    typeof cost === 'number'
      ? [`cost = cost${at};`]
      : [
          `cost = cost${at}(${args});`,
          `if (typeof cost !== 'number' || !(cost >= 0 && cost <= ${sizeLimits.cost})) ${FAULT}`,
        ];
  const apply = [...pay, `apply${at}(${args}, turn);`, 'break chosen;'];
  if (items === undefined) {
    const move = [`action = ${at}; nextAction = ${at + 1};`, ...apply];
    return when ? block(`if (when${at}(s))`, move) : move;
  }
  return [
    ...block('if (item === 0)', [
      `items = items${at}${typeof items === 'function' ? '(s)' : ''};`,
      'itemCount = Array.isArray(items) ? items.length : items;',
      `if (itemCount >>> 0 !== itemCount || itemCount > ${sizeLimits.items}) ${FAULT}`,
    ]),
    ...(when ? [`while (item < itemCount && !when${at}(${args})) item++;`] : []),
    ...block('if (item < itemCount)', [
      `action = nextAction = ${at}; nextItem = item + 1;`,
      'if (nextItem === itemCount) { nextAction++; nextItem = 0; }',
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
  return ['if (turn.rejected === true) break play;', ...tests];
}

/** Writes the outcome to `out`. */
function report({ rules, wants }: Job, state: StateSource): Lines {
  const hasItems = usesEach(rules);
  const tag = `tags[count] = (${hasItems ? `item * ${rules.actions.length} + ` : ''}action) * 4 + ending;`;

  if (wants.mode === 'paths') {
    return [
      ...block('if (ending !== 0)', [
        'if (ending === 1 && (out.winner < 0 || cost < out.winCost)) { out.winner = node; out.winCost = cost; to = node; }',
        'continue;',
      ]),
      ...store(wants, state, FAULT),
      ...hints(rules, wants),
      ...(rules.equalCosts ? [] : ['costs[count] = cost;']),
      'parents[count++] = node;',
    ];
  }
  if (wants.mode === 'values') {
    return [
      ...block('if (ending === 0)', [...store(wants, state, FAULT), ...hints(rules, wants)]),
      ...loss(rules),
      ...(rules.chance ? ['probabilities[count] = turn.probability;'] : []),
      ...(wants.prices ? ['prices[count] = cost;'] : []),
      tag,
      'count++;',
    ];
  }
  return [
    ...block('fits:', [...store(wants, state, 'break fits;'), tag, 'parents[count++] = node;', 'continue;']),
    `if (ending === 0) ${FAULT}`,
    'out.overflow(s);',
  ];
}

function store(wants: Wants, state: StateSource, misfit: string): Lines {
  const pack = state.pack('outKeys', 'Math.imul(count, width)', misfit);
  if (!wants.canonical) return pack;
  // The round trip gives `canonical` the solver's own arrays to sort, never one that a rule assigned.
  return [...pack, ...state.unpack('outKeys', 'Math.imul(count, width)'), 'canonical(s);', ...pack];
}

function hints({ stakes }: Rules, wants: Wants): Lines {
  return (['bound', 'guarantee'] as const)
    .filter((hint) => wants[hint])
    .flatMap((hint) => [
      `value = ${hint}(s);`,
      `if (typeof value !== 'number' || value !== value) ${FAULT}`,
      `${hint}s[count] = ${stakes.countsCost ? 'value' : '0 - value'};`,
    ]);
}

function loss({ stakes, spec }: Rules): Lines {
  if (!stakes.countsGain) return [`costs[count] = ${stakes.countsCost ? 'cost' : '0'};`];
  if (!spec.score) return ['costs[count] = 0 - turn.gained;'];
  return [
    'value = ending === 1 || ending === 3 ? score(s) : 0;',
    `if (typeof value !== 'number' || !(Math.abs(value) <= ${Number.MAX_SAFE_INTEGER})) ${FAULT}`,
    'costs[count] = 0 - (turn.gained + value);',
  ];
}
