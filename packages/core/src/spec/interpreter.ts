// The rules of a turn, run the plain way: a fresh copy of the state for every outcome, and every value checked.
// Plans, error messages and pages that forbid `new Function` use this. The generator must agree with it.
import { asStored, copyState, endingOf, guard, scoreOf } from './ask';
import { misfitAfter, nameOfStep, refuseNewState, stepName } from './blame';
import { RuleError, TurnwiseError } from './errors';
import { everyRun } from './every-run';
import { inDeclaredOrder, isAsDeclared } from './field-order';
import type { Ending, State } from './game-spec';
import { describeMisfit, placeOfMisfit } from './misfit';
import { argumentsOf, itemOf, labelOf, type MoveRef, offersOf } from './moves';
import { trialOf } from './pauses';
import type { TurnRecorder } from './recorder';
import type { Rules } from './rules';
import { type CheckedTurn, lateRejection } from './turn';

/** One way in which a move can turn out. */
export interface Outcome<S = State> {
  /** The state at the next choice, or at the end. */
  readonly state: S;
  /** How the game finished, if it did. */
  readonly ending: Ending | undefined;
  /** 1 without dice. */
  readonly probability: number;
  /** Points from `turn.gain`, and from `score` at an ending. */
  readonly gain: number;
}

/** The moves whose `when` holds. One may still reject itself: it then has no outcomes. */
export function offeredMoves(rules: Rules, state: State): MoveRef[] {
  const moves: MoveRef[] = [];
  for (const action of rules.actions) offersOf(action, state, moves);
  const due = rules.simultaneous && moves.find((move) => move.action.replies !== undefined)?.action;
  if (!due) return moves;
  const rival = moves.find((move) => move.action !== due && isLegal(rules, state, move));
  if (!rival) return moves.filter((move) => move.action === due);
  const problem = `Both sides choose at once in ${due.name}, so it must be the only legal action, but ${labelOf(rival, state)} is legal too. Tell them apart with when.`;
  throw new RuleError(problem, undefined);
}

/** Whether a move that is on offer does not reject itself. */
export function isLegal(rules: Rules, state: State, move: MoveRef): boolean {
  return !runsOf(rules, { state, move }).next().done;
}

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
  const { pauses } = trialOf(rules, runSteps);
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
        const key = JSON.stringify([run.gain, run.state]);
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

/** Where a run of steps begins: before a move, before the opening, or at the step `at` after a pause. */
export interface Line {
  readonly state: State;
  readonly move: MoveRef | undefined;
  readonly at?: number;
}

/** Where a run stopped. With `next`, that is at a pause before this step. */
export interface Run extends Outcome {
  readonly next?: number;
}

/** Whether to pause before a step. Items that were built from the state, or are a part of it, do not last past a pause. */
export type Pausing = (at: number, line: { readonly hasLastingItems: boolean }) => boolean;

/** Every way in which a line can go on, up to the next pause or choice. There is none if the move rejects itself. */
export function* runsOf(rules: Rules, line: Line, pausing?: Pausing): Generator<Run> {
  const runs = everyRun(rules, (turn: TurnRecorder) => {
    const run = runSteps(rules, line, turn, pausing);
    return run && { ...run, probability: turn.probability };
  });
  const next = () => guard(line.move?.action.name ?? 'the opening', () => runs.next().value);
  for (let run = next(); run; run = next()) yield run;
}

/** Runs a line once, on a copy of its state, with the dice of `turn`. Undefined if the move rejects itself. */
export function runSteps(
  rules: Rules,
  line: Line,
  turn: CheckedTurn,
  pausing?: Pausing,
): Omit<Run, 'probability'> | undefined {
  try {
    const run = playSteps(rules, line, turn, pausing);
    if (!turn.rejected) return run;
  } catch (error) {
    if (!turn.rejected) throw error;
  }
  if (line.at !== undefined) throw lateRejection();
  if (line.move?.action.replies === undefined) return undefined;
  const problem = `${labelOf(line.move, line.state)} rejects itself, but each pair of a versus must be playable. Leave an illegal item out of its list.`;
  throw new RuleError(problem, undefined);
}

function playSteps(rules: Rules, line: Line, turn: CheckedTurn, pausing?: Pausing): Omit<Run, 'probability'> {
  const { move, state: before } = line;
  const state = copyState(before);
  const first = line.at ?? (move ? -move.action.steps.length : rules.firstOpeningStep);
  const given = move && first < 0 ? argumentsOf(move.action, move.item) : [];
  const items = move && line.at === undefined ? argumentsOf(move.action, itemOf(move, state)) : given;
  const hasLastingItems = items.every((item, at) => Object.is(item, given[at]));
  let ending: Ending | undefined;
  let paused: Omit<Run, 'probability'> | undefined;
  let misfit: { place: string | undefined; since: number } = { place: undefined, since: first };
  for (let at = first; at < rules.steps.length && !ending && !turn.rejected; at++) {
    if (at > first && pausing?.(at, { hasLastingItems })) {
      const canPause = misfit.place === undefined && isAsDeclared(rules.state, state);
      paused = canPause ? { state: copyState(state), ending, gain: turn.gained, next: at } : undefined;
      if (paused && (turn.rolls > 0 || line.at !== undefined)) return paused;
    }
    const name = nameOfStep(rules, move?.action, at);
    const step = rules.stepAt(move?.action, at);
    const returned = guard(name, () => (at < 0 ? step(state, ...items, turn) : step(state, turn)));
    refuseNewState(name, returned, state, before);
    // Until the first roll the move may still reject itself, so a pause before it holds only now.
    if (paused && turn.rolls > 0) {
      turn.reset();
      return paused;
    }
    ending = endingOf(rules, state);
    const place = ending ? undefined : placeOfMisfit(rules.state, state);
    if (place !== misfit.place) misfit = { place, since: at };
  }
  if (ending || turn.rejected) return { state, ending, gain: turn.gained + scoreOf(rules, state, ending) };
  if (misfit.place !== undefined) throw misfitAfter(rules, state, culpritOf(rules, line, misfit.since));
  return { state: asStored(rules, state), ending, gain: turn.gained };
}

function culpritOf(rules: Rules, { move, state, at: resumed }: Line, at: number): string {
  const label = move && (resumed === undefined ? labelOf(move, state) : move.action.name);
  return stepName(rules, move?.action, at, label ?? '') + (label && at >= 0 ? ` (following ${label})` : '');
}
