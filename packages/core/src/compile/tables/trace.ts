// Runs one move, or the terminal test, on a traced state. A pure rule does the same in every state that agrees with this
// one on the digits that it used.

import { endingOf } from '../../spec/ask';
import { isAsDeclared } from '../../spec/field-order';
import type { Ending, State } from '../../spec/game-spec';
import { describeMisfit } from '../../spec/misfit';
import { argumentsOf, costOf, itemsOf } from '../../spec/moves';
import { TurnRecorder } from '../../spec/recorder';
import type { ActionRule } from '../../spec/rules';
import type { Job } from '../machine';
import { TracedState } from './traced-state';

/** What a table says. Bit 0 counts the rows, and any higher bit sends the node to the ordinary machine. */
export const NO_ROW = 0;
export const ROW = 1;
/** A win, a fault, or a run that used digits which the table does not cover. */
export const UNUSUAL = 2;
export const UNKNOWN = 4;

/** What one run showed. */
export interface Trace {
  readonly key: Int32Array;
  /** Positions in `Codec.digits`, in the order of first use. */
  readonly digits: readonly number[];
  readonly status: number;
  /** Of a move with a row: the key after it, which has yet to pass the last terminal test. */
  readonly next?: Int32Array;
  readonly cost?: number;
  /** Of a move: how many items its action had. */
  readonly items?: number;
}

export function traceEnding({ rules, codec }: Job, key: Int32Array): Trace {
  const traced = new TracedState(rules.state, codec.decode(key, 0));
  return attempt(key, () => ({ status: statusOf(endingOf(rules, traced.state), ROW), digits: traced.used() }));
}

export function traceMove({ rules, codec }: Job, key: Int32Array, action: ActionRule, index: number): Trace {
  const traced = new TracedState(rules.state, codec.decode(key, 0));
  const { state } = traced;
  return attempt(key, () => {
    const list = itemsOf(action, state);
    const items = list.length;
    const stop = (status: number) => ({ status, items, digits: traced.used() });
    if (index >= items) return stop(NO_ROW);
    const given = argumentsOf(action, list[index]);
    if (action.when && !action.when(state, ...given)) return stop(NO_ROW);
    const cost = costOf({ action, index, item: list[index] }, state);
    const turn = new TurnRecorder(rules);
    for (let at = -action.steps.length; at < rules.steps.length; at++) {
      rules.stepAt(action, at)(state, ...(at < 0 ? given : []), turn);
      if (turn.rejected) return stop(NO_ROW);
      const ending = at + 1 < rules.steps.length ? endingOf(rules, state) : undefined;
      if (ending) return stop(statusOf(ending, UNUSUAL));
    }
    // The last terminal test has a table of its own, for any state that a key can stand for.
    const hasKey = (after: State): boolean => !describeMisfit(rules.state, after) && isAsDeclared(rules.state, after);
    const next = traced.unseen(() => (hasKey(state) ? codec.keyOf(state) : undefined));
    return next ? { ...stop(ROW), cost, next } : stop(statusOf(endingOf(rules, state), UNUSUAL));
  });
}

function statusOf(ending: Ending | undefined, unfinished: number): number {
  return ending === undefined ? unfinished : ending === 'won' ? UNUSUAL : NO_ROW;
}

/** A rule that throws is left to the ordinary machine everywhere, which will report it if the fault is real. */
function attempt(key: Int32Array, run: () => Omit<Trace, 'key'>): Trace {
  try {
    return { key, ...run() };
  } catch {
    return { key, status: UNUSUAL, digits: [] };
  }
}
