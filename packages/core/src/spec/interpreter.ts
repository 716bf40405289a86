// The rules of a turn, run the plain way: a fresh copy of the state for every outcome, and every value checked.
// Plans, error messages and pages that forbid `new Function` use this. The generator must agree with it.
import { asStored, copyState, endingOf, guard, scoreOf } from './ask';
import { misfitAfter, nameOfStep, refuseNewState, stepName } from './blame';
import { RuleError } from './errors';
import { everyRun } from './every-run';
import { isAsDeclared } from './field-order';
import type { Ending, State } from './game-spec';
import { placeOfMisfit } from './misfit';
import { argumentsOf, itemOf, labelOf, type MoveRef, offersOf } from './moves';
import type { TurnRecorder } from './recorder';
import type { ActionRule, Rules } from './rules';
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

/** A run without its probability, which only the `turn` knows. */
export type StepsResult = Omit<Run, 'probability'>;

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
export function runSteps(rules: Rules, line: Line, turn: CheckedTurn, pausing?: Pausing): StepsResult | undefined {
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

function playSteps(rules: Rules, line: Line, turn: CheckedTurn, pausing?: Pausing): StepsResult {
  const { move, state: before } = line;
  const state = copyState(before, rules.opaque);
  const checkOpaque = rules.opaque?.watch(before);
  const first = line.at ?? (move ? -move.action.steps.length : rules.firstOpeningStep);
  const given = move && first < 0 ? argumentsOf(move.action, move.item) : [];
  const items = move && line.at === undefined ? argumentsOf(move.action, itemOf(move, state)) : given;
  const hasLastingItems = items.every((item, at) => Object.is(item, given[at]));
  let paused: StepsResult | undefined;
  let hasPaused = false;
  let misfit: { place: string | undefined; since: number } = { place: undefined, since: first };
  const noteMisfit = (at: number): void => {
    const place = placeOfMisfit(rules.state, state);
    if (place !== misfit.place) misfit = { place, since: at };
  };
  const ending = applySteps(rules, move?.action, first, state, items, turn, {
    stopsBefore(at) {
      noteMisfit(at - 1);
      if (!pausing?.(at, { hasLastingItems })) return false;
      const canPause = misfit.place === undefined && isAsDeclared(rules.state, state);
      paused = canPause
        ? { state: copyState(state, rules.opaque), ending: undefined, gain: turn.gained, next: at }
        : undefined;
      hasPaused = canPause && (turn.rolls > 0 || line.at !== undefined);
      return hasPaused;
    },
    stopsAfter(_at, name, returned) {
      checkOpaque?.(name);
      refuseNewState(name, returned, state, before);
      // Until the first roll the move may still reject itself, so a pause before it holds only now.
      hasPaused = paused !== undefined && turn.rolls > 0;
      if (hasPaused) turn.reset();
      return hasPaused;
    },
  });
  if (paused && hasPaused) return paused;
  if (ending || turn.rejected) return { state, ending, gain: turn.gained + scoreOf(rules, state, ending) };
  if (first < rules.steps.length) noteMisfit(rules.steps.length - 1);
  if (misfit.place !== undefined) throw misfitAfter(rules, state, culpritOf(rules, line, misfit.since));
  return { state: asStored(rules, state), ending, gain: turn.gained };
}

/** Lets the caller of {@link applySteps} look at the state between steps, and stop there. */
export interface StepHooks {
  /** Called before each step but the first. */
  stopsBefore?(at: number): boolean;
  /** Called after each step, before its terminal test. */
  stopsAfter(at: number, name: string, returned: unknown): boolean;
}

/**
 * The order of a turn: each step from `first` on changes `state` in place, and the terminal test follows it. Returns the
 * ending, if one is reached. `compile/turn-source.ts` generates the same order.
 */
export function applySteps(
  rules: Rules,
  action: ActionRule | undefined,
  first: number,
  state: State,
  items: readonly unknown[],
  turn: CheckedTurn,
  hooks: StepHooks,
): Ending | undefined {
  for (let at = first; at < rules.steps.length; at++) {
    if (at > first && hooks.stopsBefore?.(at)) return undefined;
    const name = nameOfStep(rules, action, at);
    const step = rules.stepAt(action, at);
    const returned = guard(name, () => (at < 0 ? step(state, ...items, turn) : step(state, turn)));
    if (hooks.stopsAfter(at, name, returned) || turn.rejected) return undefined;
    const ending = endingOf(rules, state);
    if (ending) return ending;
  }
}

function culpritOf(rules: Rules, { move, state, at: resumed }: Line, at: number): string {
  const label = move && (resumed === undefined ? labelOf(move, state) : move.action.name);
  return stepName(rules, move?.action, at, label ?? '') + (label && at >= 0 ? ` (following ${label})` : '');
}
