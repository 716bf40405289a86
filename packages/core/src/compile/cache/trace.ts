// Runs one move, or the terminal test, on a traced state. A pure rule does the same in every state that agrees with this
// one on the digits that it used.

import { endingOf } from '../../spec/ask';
import { isAsDeclared } from '../../spec/field-order';
import type { Ending, State } from '../../spec/game-spec';
import { applySteps } from '../../spec/interpreter';
import { describeMisfit } from '../../spec/misfit';
import { argumentsOf, costOf, itemsOf } from '../../spec/moves';
import { TurnRecorder } from '../../spec/recorder';
import type { ActionRule } from '../../spec/rules';
import type { Job } from '../successor-generator';
import { TracedState } from './traced-state';

/** What a table says. Bit 0 is set if the move has a successor, and any higher bit sends the node to the ordinary generator. */
const NO_SUCCESSOR = 0;
export const SUCCESSOR = 1;
/** A win, a fault, or a run that used digits which the table does not cover. */
export const UNCACHEABLE = 2;
export const UNKNOWN = 4;

/** What one run showed. */
export interface Trace {
  readonly key: Int32Array;
  /** Positions in `Codec.digits`, in the order of first use. */
  readonly digits: readonly number[];
  readonly status: number;
  /** Of a move with a successor: the key after it, which has yet to pass the last terminal test. */
  readonly next?: Int32Array;
  readonly cost?: number;
  /** Of a move: how many items its action had. */
  readonly items?: number;
}

/** What a run does, apart from the digits that it uses. */
type Effect = Omit<Trace, 'key' | 'digits'>;
/** `unseen` looks at the state without that being traced. */
type TracedRule = (state: State, unseen: <T>(look: () => T) => T) => Effect;

export function traceEnding(job: Job, key: Int32Array): Trace | undefined {
  return trace(job, key, (state) => ({ status: statusOf(endingOf(job.rules, state), SUCCESSOR) }));
}

/** The digits that one test reads, and whether it fails. One that throws has not failed. */
export function traceTest(
  job: Job,
  key: Int32Array,
  test: (state: State) => boolean,
): { digits: readonly number[]; hasFailed: boolean } | undefined {
  const found = trace(job, key, (state) => ({ status: test(state) ? NO_SUCCESSOR : SUCCESSOR }));
  return found && { digits: found.digits, hasFailed: found.status === SUCCESSOR };
}

export function traceMove(job: Job, key: Int32Array, action: ActionRule, index: number): Trace | undefined {
  const { rules, codec } = job;
  return trace(job, key, (state, unseen) => {
    const list = itemsOf(action, state);
    const items = list.length;
    const stop = (status: number): Effect => ({ status, items });
    if (index >= items) return stop(NO_SUCCESSOR);
    const given = argumentsOf(action, list[index]);
    if (action.when && !action.when(state, ...given)) return stop(NO_SUCCESSOR);
    const cost = costOf({ action, index, item: list[index] }, state);
    const turn = new TurnRecorder(rules);
    // The last terminal test has a table of its own, for any state that a key can stand for.
    const stopsAfter = (at: number): boolean => at === rules.steps.length - 1;
    const ending = applySteps(rules, action, -action.steps.length, state, given, turn, { stopsAfter });
    if (turn.rejected) return stop(NO_SUCCESSOR);
    if (ending) return stop(statusOf(ending, UNCACHEABLE));
    const hasKey = (after: State): boolean => !describeMisfit(rules.state, after) && isAsDeclared(rules.state, after);
    const next = unseen(() => (hasKey(state) ? codec.keyOf(state) : undefined));
    return next ? { ...stop(SUCCESSOR), cost, next } : stop(statusOf(endingOf(rules, state), UNCACHEABLE));
  });
}

/** Undefined if the rules can tell a traced state from a plain one. */
function trace({ rules, codec }: Job, key: Int32Array, run: TracedRule): Trace | undefined {
  const traced = new TracedState(rules.state, codec.decode(key, 0));
  const effect = attempt(() => run(traced.state, (look) => traced.unseen(look)));
  const onPlain = attempt(() => run(codec.decode(key, 0), (look) => look()));
  if (traced.hasEscaped || JSON.stringify(effect) !== JSON.stringify(onPlain)) return undefined;
  // A rule that throws is left to the ordinary generator everywhere, which will report it if the fault is real.
  return effect ? { key, ...effect, digits: traced.used() } : { key, status: UNCACHEABLE, digits: [] };
}

function statusOf(ending: Ending | undefined, unfinished: number): number {
  return ending === undefined ? unfinished : ending === 'won' ? UNCACHEABLE : NO_SUCCESSOR;
}

function attempt(run: () => Effect): Effect | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}
