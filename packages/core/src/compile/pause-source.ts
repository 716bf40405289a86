// Source text that stops a move between two steps, and that plays the rest of it. See `Stages`.
import type { ActionRule } from '../spec/rules';
import { block, type Captures, type Lines } from './source-text';
import type { Stages } from './stages';
import { STATE_LOCALS, type StateSource } from './state-source';
import { CHANCE, type Job } from './successor-generator';
import { type AroundStep, remainingSteps } from './turn-source';

/** `stage` is set if the outcome stopped at a pause, and `pending` while it is not yet sure to. */
export const PAUSE_LOCALS = 'let stage = 0, pending = 0, gained = 0;';

/** Declares `storeBetween`, which writes the key of a state between two steps if the key can stand for it. */
export function declarePausing(captures: Captures, state: StateSource): Lines {
  captures.add('stages', 'job.stages');
  captures.add('isOpen', 'job.stages.isOpen');
  captures.add('codec', 'job.codec');
  captures.add('isAsDeclared', 'helpers.isAsDeclared');
  return captures.function('function storeBetween(start, stage)', [
    STATE_LOCALS,
    ...state.compareKeys(),
    ...state.pack('outKeys', 'start', 'return 0;'),
    'if (foreign && !isAsDeclared(rootField, s)) return 0;',
    'codec.setStage(outKeys, start, stage);',
    'return stage;',
  ]);
}

/**
 * The pauses of a move that is played from its start. Until its first roll the move may still reject itself, so it runs
 * on past a pause, and goes back there once it has rolled.
 */
export function pausesOfMove({ rules }: Job, stages: Stages): AroundStep {
  return (action, at) => {
    const pause = stages.pauseBefore(action, at);
    const follows = stages.pauses.some((other) => other.at <= at && (at >= 0 || other.action === action));
    const stop = [
      ...findSlot(action, action ? rules.actions.indexOf(action) : -1),
      ...block('if (slot >= 0)', [
        `pending = storeBetween(Math.imul(count, width), stages.stage(${pause}, slot));`,
        'gained = turn.gained;',
        'if (pending !== 0 && turn.rolls > 0) { stage = pending; break play; }',
      ]),
    ];
    const goBack =
      'if (pending !== 0 && turn.rolls > 0) { stage = pending; turn.reset(); turn.gained = gained; break play; }';
    return { before: pause < 0 ? [] : block(`if (isOpen[${pause}] === 1)`, stop), after: follows ? [goBack] : [] };
  };
}

function findSlot(action: ActionRule | undefined, position: number): Lines {
  if (action?.items === undefined) return ['const slot = 0;'];
  const items = `mine, ${action.replies === undefined ? 'undefined' : 'theirs'}`;
  return [
    `let slot = stages.slotOf(${position}, ${items});`,
    `if (slot < 0 && stages.hasRoom(${position})) slot = stages.addSlot(${position}, item, ${items}, codec.decode(keys, start));`,
  ];
}

/** What a node between two steps needs to know, from its key's `from` stage. */
export function startResuming(): Lines {
  return [
    `out.mover = ${CHANCE};`,
    'const pause = stages.pauseIn(from), slot = stages.slotIn(from), first = stages.pauses[pause].at;',
  ];
}

/** The steps that remain after the pause. They stop again at any later pause that is open. */
export function resumedSteps({ rules }: Job, stages: Stages): Lines {
  const steps = remainingSteps(rules, stages.pauses, (action, at) => {
    const pause = stages.pauseBefore(action, at);
    const stop = block(`if (first < ${at} && isOpen[${pause}] === 1)`, [
      `stage = storeBetween(Math.imul(count, width), stages.stage(${pause}, ${action ? 'slot' : 0}));`,
      'if (stage !== 0) break play;',
    ]);
    return { before: pause < 0 ? [] : stop };
  });
  return ['mine = stages.items[slot]; theirs = stages.replies[slot];', ...steps];
}
