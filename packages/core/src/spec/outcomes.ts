// Every outcome of a move, or of the opening, as the interpreter finds them.

import { endingOf, scoreOf } from './ask';
import { RuleError, TurnwiseError } from './errors';
import { inDeclaredOrder } from './field-order';
import type { State } from './game-spec';
import { type Outcome, type Pausing, type Run, runsOf } from './interpreter';
import { describeMisfit } from './misfit';
import type { MoveRef } from './moves';
import { comparable } from './opaque-fields';
import { largePausesOf } from './pauses';
import type { Rules } from './rules';

/** What a list of outcomes may take. */
export interface RunLimit {
  /** The runs of the rules that are left. */
  runs: number;
  /** Called after each run, with the number of lines that are held for merging. It may throw. */
  readonly tick?: (held: number) => void;
}

/**
 * Every outcome of a move, or of the opening if there is no move. Lines merge between steps as they do in a search, but
 * equal outcomes may still come apart. `state` is left as it is. Each run of the rules is taken from `allowance`, and
 * the list is cut short if that falls below 0.
 */
export function* outcomesOf(
  rules: Rules,
  state: State,
  move: MoveRef | undefined,
  allowance: RunLimit = { runs: Infinity },
): Generator<Outcome> {
  const pauses = largePausesOf(rules);
  const pausing: Pausing = (at, line) =>
    pauses.some((pause) => pause.at === at && (at >= 0 || (pause.action === move?.action && line.hasLastingItems)));
  /** By the step that they wait for, and then by their state and gain. */
  const waiting = new Map<number, Map<string, Run>>();
  let lines: Iterable<Run> = [{ state, ending: undefined, probability: 1, gain: 0 }];
  for (let inHand = 0; ; ) {
    for (const from of lines) {
      for (const { next, ...run } of runsOf(rules, { state: from.state, move, at: from.next }, pausing)) {
        if (--allowance.runs < 0) return;
        allowance.tick?.([...waiting.values()].reduce((held, { size }) => held + size, inHand));
        run.probability = Math.max(from.probability * run.probability, Number.MIN_VALUE);
        run.gain += from.gain;
        if (next === undefined) {
          yield run;
          continue;
        }
        const merged = waiting.get(next) ?? new Map<string, Run>();
        const key = JSON.stringify([run.gain, comparable(run.state, rules.opaque)]);
        merged.set(key, { ...run, next, probability: run.probability + (merged.get(key)?.probability ?? 0) });
        waiting.set(next, merged);
      }
    }
    if (waiting.size === 0) return;
    const earliest = Math.min(...waiting.keys());
    lines = waiting.get(earliest)?.values() ?? [];
    inHand = waiting.get(earliest)?.size ?? 0;
    waiting.delete(earliest);
  }
}

/** The ways in which play can begin. A state given as `from` is already one where a choice is due. */
export function openingsOf(rules: Rules, from: State | undefined): Outcome[] {
  const start = startOf(rules, from);
  return hasOpeningSteps(rules, from, start) ? [...openingsFrom(rules, start.state)] : [start];
}

/** The start, or the state that is given in its place, before any step has run. */
export function startOf(rules: Rules, from: State | undefined): Outcome {
  let state = from ?? rules.start;
  try {
    const misfit = describeMisfit(rules.state, state);
    // A copy, because the caller may go on to change its own, or may have handed over a proxy.
    state = misfit ? state : (inDeclaredOrder(rules.state, state) as State);
    if (!from) rules.start = state;
    const ending = endingOf(rules, state);
    if (misfit && !ending) throw new TurnwiseError(`In ${from ? 'the given state' : 'start'}, ${misfit}.`);
    return { state, ending, probability: 1, gain: scoreOf(rules, state, ending) };
  } catch (error) {
    throw error instanceof RuleError ? error.at({ state, moves: [] }) : error;
  }
}

/** Whether steps run between `start` and the first choice. */
export function hasOpeningSteps(rules: Rules, from: State | undefined, start: Outcome): boolean {
  return !from && !start.ending && rules.firstOpeningStep < rules.steps.length;
}

/** The `outcomes` of the steps that open play, one at a time. An opening that rejects itself has lost. */
export function* openingsFrom(
  rules: Rules,
  state: State,
  outcomes: Iterable<Outcome> = outcomesOf(rules, state, undefined),
): Generator<Outcome> {
  let isRejected = true;
  try {
    for (const outcome of outcomes) {
      isRejected = false;
      yield outcome;
    }
  } catch (error) {
    throw error instanceof RuleError ? error.at({ state, moves: [] }) : error;
  }
  if (isRejected) yield { state, ending: 'lost', probability: 1, gain: 0 };
}
