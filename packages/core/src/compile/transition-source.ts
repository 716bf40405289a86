// Source text that writes an outcome to the rows of `job.out`.
import { ESTIMATES } from '../spec/ask';
import type { Held } from './cursors';
import { block, type Lines } from './source-text';
import type { StateSource } from './state-source';
import type { Job } from './successor-generator';
import { FAULT, scoreEnding } from './turn-source';

const ROW = 'Math.imul(count, width)';

/** The row that was packed from `s`, as long as no rule can have changed that since. */
export const HELD: Held = { words: 'outKeys', start: 'held' };

const RECORD_WIN = 'if (ending === 1 && cost < winCost) { out.winner = to = node; out.winCost = winCost = cost; }';

/**
 * Under `'paths'`: writes the row of an unfinished state, and goes on to the next outcome. It follows the last step
 * directly, so V8 still has the fields in registers.
 */
export function reportOpenPath(job: Job, state: StateSource): Lines {
  const cost = job.rules.equalCosts ? [] : ['costs[count] = cost;'];
  return [...store(job, state, FAULT), ...cost, 'parents[count++] = node;', 'continue;'];
}

/** `move` is the source of the move's id. */
export function report(job: Job, state: StateSource, move: string): Lines {
  const { rules, wants } = job;
  const tag = `tags[count] = (${move}) << 2 | ending;`;
  if (wants.mode === 'paths') return [RECORD_WIN];
  if (wants.mode === 'values') {
    const noHints = [
      ...(wants.bound ? ['bounds[count] = -Infinity;'] : []),
      ...(wants.guarantee ? ['guarantees[count] = Infinity;'] : []),
    ];
    return [
      ...(job.stages ? block('if (stage !== 0)', noHints) : []),
      ...block(`${job.stages ? 'else ' : ''}if (ending === 0)`, store(job, state, FAULT)),
      ...loss(job),
      ...(rules.chance ? ['probabilities[count] = turn.probability;'] : []),
      ...(wants.prices ? ['prices[count] = cost;'] : []),
      tag,
      'parents[count++] = node;',
    ];
  }
  return [
    ...block('fits:', [...store(job, state, 'break fits;'), tag, 'parents[count++] = node;', 'continue;']),
    `if (ending === 0) ${FAULT}`,
    'out.overflow(s);',
  ];
}

/** Writes the row's key and its hints. */
function store(job: Job, state: StateSource, misfit: string): Lines {
  const pack = state.pack('outKeys', ROW, misfit);
  // The round trip gives hints the solver's own records and arrays, never one that a rule assigned.
  const roundTrip = ['if (foreign)', ...state.unpack('outKeys', ROW)];
  const estimates = hints(job);
  return [
    ...pack,
    ...(job.wants.canonical ? [...roundTrip, 'spec.canonical(s);', ...pack] : []),
    ...(estimates.length > 0 ? [...roundTrip, ...estimates] : []),
    ...(state.canSkip && estimates.length === 0 ? [`if (!foreign) ${HELD.start} = ${ROW};`] : []),
  ];
}

function hints({ rules, wants }: Job): Lines {
  return ESTIMATES.filter((hint) => wants[hint]).flatMap((hint) => [
    `value = spec.${hint}(s);`,
    `if (typeof value !== 'number' || value !== value) ${FAULT}`,
    `${hint}s[count] = ${rules.stakes.countsCost ? 'value' : '0 - value'};`,
  ]);
}

function loss({ rules }: Job): Lines {
  if (!rules.stakes.countsGain) return [`costs[count] = ${rules.stakes.countsCost ? 'cost' : '0'};`];
  return [...scoreEnding(rules), 'costs[count] = 0 - (turn.gained + value);'];
}
