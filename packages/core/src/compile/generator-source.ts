// Source text of a successor generator: the interpreter's loop, unrolled for one game. Nothing of the user's is pasted in
// but field names, and those through JSON.stringify.
import type { ActionRule, Rules } from '../spec/rules';
import { declarePausing, PAUSE_LOCALS, pausesOfMove, resumedSteps, startResuming } from './pause-source';
import { block, Captures, indent, type Lines } from './source-text';
import type { Stages } from './stages';
import { STATE_LOCALS, StateSource } from './state-source';
import { actionBit, BATCH_ROWS, BOTH, type Job } from './successor-generator';
import { REST_OF_MOVE } from './tags';
import { HELD, report, reportOpenPath } from './transition-source';
import {
  captureRules,
  entryOf,
  FAULT,
  isFinished,
  LIST_LOCALS,
  listItems,
  moverOf,
  ownSteps,
  pay,
  playBlock,
  TURN_LOCALS,
  takeItems,
  wholeMove,
} from './turn-source';

/** About as much source text as V8 inlines into one function. */
const INLINED_CHARACTERS = 1200;

/**
 * The body of a function of `(job, fields, recorder, helpers, ownRecords)` that returns a `SuccessorGenerator`.
 * With `fixed`, ranges are written in as numbers, and the code serves this one job. Otherwise it serves every spec of
 * the same shape.
 */
export function generatorSource(job: Job, fixed: boolean): string {
  const { rules, codec, stages } = job;
  const captures = new Captures();
  const state = new (job.tracer ? TracedStateSource : StateSource)(rules.state, { codec, captures, fixed });
  captureRules(captures, rules);
  captureBatch(captures);
  const width = `const width = ${fixed || state.isUnrolled ? codec.width : 'job.codec.width | 0'};`;
  const resuming = stages && [
    ...declarePausing(captures, state),
    ...captures.function('function resume(keys, start, node, from, count)', [
      width,
      'let held = -1, used = 0;',
      ...restOfMove(job, state, stages),
    ]),
  ];
  const hasRoom = maySkip(job) ? `(count < ${BATCH_ROWS} || node === from)` : `count < ${BATCH_ROWS}`;
  const generator = captures.function('return function generator(keys, from, to, keptRows)', [
    width,
    'let count = keptRows | 0, node = from | 0, used = 0, winCost = Infinity, held = -1;',
    'const hadChanged = records.haveChanged;',
    'out.used = 0;',
    ...(maySkip(job) ? ['const skipped = out.skipped | 0;'] : []),
    ...block(`for (; node < to && ${hasRoom}; ${noteMover(job)}node++)`, [
      'const start = Math.imul(node, width);',
      ...(stages ? RESUME_IF_PAUSED : []),
      ...(rules.simultaneous ? ['let lastAction = -1;'] : []),
      ...(fixed && isSmall(job) ? everyMoveInLine(job, state) : everyMove(job, state)),
    ]),
    ...START_AGAIN_IF_KEYS_CHANGED,
    'out.count = count;',
    'out.used |= used;',
    'return node;',
  ]);
  const lastLists = rules.actions.flatMap((action, at) =>
    computedLists(action).map((list) => `var last_${list}${at};`),
  );
  return [...captures.outer(), ...lastLists, ...(resuming ?? []), ...generator].join('\n');
}

/** A key that a rule added may have reached other moves of the batch. From now on each outcome is looked at. */
const START_AGAIN_IF_KEYS_CHANGED = [
  'records.compareKeys();',
  ...block('if (records.haveChanged !== hadChanged)', [
    'out.winner = -1;',
    'return generator(keys, from, node, keptRows);',
  ]),
];

/** A move that is cut short may leave a key that a later step would have deleted. */
const MAY_LEAVE_KEY = 'ending !== 0 || turn.rejected === true || records.haveChanged';

const RESUME_IF_PAUSED = block('if (codec.stageOf(keys, start) !== 0)', [
  'count = resume(keys, start, node, codec.stageOf(keys, start), count);',
  'if (count < 0) return -1;',
  'held = -1;',
  'continue;',
]);

/** The transition cache has the generator run only the actions that it cannot look up. */
function maySkip({ rules, wants }: Job): boolean {
  return rules.chance && wants.mode === 'values';
}

/** Hides the packing and the unpacking from the job's tracer, so that it sees only the rules. */
class TracedStateSource extends StateSource {
  override unpack(...parts: Parameters<StateSource['unpack']>): Lines {
    return ['job.tracer.hide(true);', ...super.unpack(...parts), 'job.tracer.show(s);'];
  }

  override pack(...parts: Parameters<StateSource['pack']>): Lines {
    return ['job.tracer.hide(false);', ...block('try', super.pack(...parts)), 'finally { job.tracer.show(s); }'];
  }
}

function noteMover({ wants }: Job): string {
  return wants.mode === 'values' ? 'movers[node - from] = out.columns * 4 + out.mover, ' : '';
}

function captureBatch(captures: Captures): void {
  captures.add('out', 'job.out');
  captures.add('outKeys', 'job.out.keys');
  const columns = ['parents', 'costs', 'probabilities', 'prices', 'bounds', 'guarantees', 'tags', 'movers'];
  for (const name of [...columns, 'capacity']) captures.add(name, `job.out.${name}`);
  captures.add('turn', 'recorder');
  captures.add('itemWatch', 'new helpers.ItemWatch()');
  captures.add('isVersus', 'job.rules.actions.map((action) => action.replies !== undefined)');
}

/** One pass of the loop is one outcome of one move. An action with no legal move falls through to the next. */
function everyMove(job: Job, state: StateSource): Lines {
  const { actions, chance } = job.rules;
  const hasItems = usesItems(job.rules);
  const advance = hasItems ? 'action = nextAction, item = nextItem' : 'action = nextAction';
  const loop = `action < ${actions.length}; ${chance ? `turn.nextOutcome() || (${advance})` : advance}`;
  const cases = actions.flatMap((action, at) => {
    const apply = applyAction(job, action, at);
    return [`case ${at}:`, ...indent(maySkip(job) ? block(`if ((skipped & ${1 << at}) === 0)`, apply) : apply)];
  });
  const choose = block('chosen: switch (action)', [...cases, 'default:', '  break moves;']);
  return [
    ...(hasItems ? [LIST_LOCALS, 'let nextItem = 0, isFresh = false, isWatched = false;'] : []),
    ...block(`moves: for (let action = 0, nextAction = 0; ${loop})`, outcome(job, state, choose)),
  ];
}

/** With no loop over the actions, values stay in registers from the action to the key. A third faster, but longer. */
function everyMoveInLine(job: Job, state: StateSource): Lines {
  const moves = job.rules.actions.flatMap((action, at) => {
    const choose = block('chosen:', [...applyAction(job, action, at), 'continue;']);
    return [...block('do', outcome(job, state, choose)), 'while (false);'];
  });
  return block('moves:', ['let action = 0, nextAction = 0;', ...moves]);
}

function usesItems({ actions }: Rules): boolean {
  return actions.some((action) => action.items !== undefined);
}

/** Whether V8 would still inline every rule if each action had its own copy of the rest of the turn. */
export function isSmall({ rules, codec, wants }: Job): boolean {
  const { spec, actions, steps } = rules;
  if (rules.chance || codec.width > 1 || wants.canonical || usesItems(rules)) return false;
  const perAction = [...steps, wants.bound && spec.bound].join('').length + 10 * codec.digits.length;
  const once = actions.flatMap(({ when, cost, steps }) => [when, cost, ...steps]).join('').length;
  return once + actions.length * perAction < INLINED_CHARACTERS;
}

/** Plays one outcome of the move that `choose` applies, on a freshly unpacked state. */
function outcome(job: Job, state: StateSource, choose: Lines): Lines {
  const { rules, wants, stages } = job;
  const steps = [...wholeMove(rules, choose, stages && pausesOfMove(job, stages))];
  if (wants.mode === 'paths') steps.push(...state.compareKeys('records.haveChanged'), ...reportOpenPath(job, state));
  return [
    ...startOutcome(job, state),
    ...(wants.mode === 'states' ? [`if (nextAction === 0 && (${isFinished(rules)})) break moves;`] : []),
    ...(wants.mode === 'values' ? whoseTurn(job) : []),
    ...(rules.stakes.countsGain && !rules.chance ? ['turn.gained = 0;'] : []),
    ...playBlock(steps),
    ...state.compareKeys(MAY_LEAVE_KEY),
    ...(rules.simultaneous ? VERSUS_IS_ALONE : []),
    'if (turn.rejected === true) { turn.rejected = false; continue; }',
    ...report(job, state, `${usesItems(rules) ? `item * ${rules.actions.length} + ` : ''}action`),
  ];
}

function startOutcome({ stages }: Job, state: StateSource): Lines {
  const locals = [STATE_LOCALS, TURN_LOCALS, ...(stages ? [PAUSE_LOCALS] : [])];
  const unpack = state.canSkip ? [...state.unpack('keys', 'start', HELD), 'held = -1;'] : state.unpack('keys', 'start');
  return [...locals, 'if (count === capacity) return -1;', ...unpack];
}

function whoseTurn({ rules, stages }: Job): Lines {
  const mover = moverOf(rules);
  const varies = rules.spec.isOpponentTurn || rules.simultaneous || stages;
  return varies ? [`if (nextAction === 0${usesItems(rules) ? ' && nextItem === 0' : ''}) out.mover = ${mover};`] : [];
}

/** No pair of a `versus` may reject itself, and no other move may be legal beside it. */
const VERSUS_IS_ALONE = [
  `if (turn.rejected === true) { if (isVersus[action]) ${FAULT} }`,
  ...block('else if (action !== lastAction)', [
    `if (lastAction >= 0 && (isVersus[action] || isVersus[lastAction])) ${FAULT}`,
    'lastAction = action;',
  ]),
];

/** The outcomes of a node between two steps. They make one move, which has been paid for. */
function restOfMove(job: Job, state: StateSource, stages: Stages): Lines {
  const outcome = [
    ...startOutcome(job, state),
    ...block('play:', resumedSteps(job, stages)),
    `if (turn.rejected === true) ${FAULT}`,
    ...state.compareKeys(MAY_LEAVE_KEY),
    ...report(job, state, String(REST_OF_MOVE)),
  ];
  return [
    ...startResuming(),
    ...block('do', outcome),
    'while (turn.nextOutcome());',
    'out.used |= used;',
    'return count;',
  ];
}

function applyAction(job: Job, action: ActionRule, at: number): Lines {
  const { rules, stages } = job;
  const { items, replies, when } = action;
  const apply = [
    `used |= ${actionBit(at)};`,
    ...pay(action, at),
    ...ownSteps(rules, action, stages && pausesOfMove(job, stages)),
    'break chosen;',
  ];
  if (items === undefined) {
    const move = [`action = ${at}; nextAction = ${at + 1};`, ...apply];
    return when ? block(`if (when${at}(s))`, move) : move;
  }
  const isVersus = replies !== undefined;
  const isComputed = computedLists(action).length > 0;
  // One test ends the scan and picks the move. V8 14.6 miscompiles a loop that only skips, followed by the same test.
  const findItem =
    when && !isVersus
      ? `for (; item < itemCount; item++) if (when${at}(s, ${entryOf('items', items, 'item')}))`
      : 'if (item < itemCount)';
  const moves = [
    ...keepItems(action, at),
    ...block(findItem, [
      `action = nextAction = ${at}; nextItem = item + 1;`,
      'if (nextItem === itemCount) { nextAction++; nextItem = 0; }',
      ...(isVersus ? [`out.mover = ${BOTH}; out.columns = columns;`] : []),
      ...takeItems(action),
      ...(isComputed ? WATCH_ITEMS : []),
      ...apply,
    ]),
  ];
  return [...(when && isVersus ? block(`if (item > 0 || when${at}(s))`, moves) : moves), 'item = nextItem = 0;'];
}

const WATCH_ITEMS = [
  "isWatched = isFresh && (typeof mine === 'object' || typeof theirs === 'object');",
  'if (isWatched) itemWatch.note(mine, theirs);',
];

/** Lists an action's items once, and again only where a move has changed one that was built from the state. */
function keepItems(action: ActionRule, at: number): Lines {
  const lists = computedLists(action);
  if (lists.length === 0) return block('if (item === 0)', listItems(action, at));
  // A list that comes twice is a constant or a part of the state, and so are its items.
  const compare = lists.map(
    (list) => `if (${list} !== last_${list}${at}) { isFresh = true; last_${list}${at} = ${list}; }`,
  );
  const head = 'if (item === 0 || isWatched && itemWatch.hasChanged())';
  return block(head, [...listItems(action, at), 'isFresh = false;', ...compare]);
}

function computedLists(action: ActionRule): string[] {
  return (['items', 'replies'] as const).filter((list) => typeof action[list] === 'function');
}
