// A search remembers only the states along its best line. Replaying them finds the moves again, in the real game and
// apart from the fast path.
import { plain } from '../checker/checker';
import type { Codec } from '../compile/codec';
import { frozenCopy } from '../play/commit';
import { type Step, stepOf } from '../play/play';
import { canonicalOf, copyState } from '../spec/ask';
import { RuleError } from '../spec/errors';
import type { Ending, State } from '../spec/game-spec';
import { type Outcome, offeredMoves } from '../spec/interpreter';
import { costOf, labelOf, type MoveRef } from '../spec/moves';
import { outcomesOf } from '../spec/outcomes';
import type { SearchProblem } from './problem';
import type { Route } from './result';
import { SearchStopped } from './stopped';
import { type Nodes, sameKey } from './stores/nodes';

/** What it takes to find the moves to a node, where play may begin in several ways. */
interface Replayer {
  readonly problem: SearchProblem;
  openings(): Iterable<Outcome>;
}

/** The key under which a search stores a state. */
export function storedKey({ rules, codec, uses }: SearchProblem, state: State): Int32Array {
  return codec.keyOf(uses.canonical ? canonicalOf(rules, state) : state);
}

/** A move of a route, as the interpreter plays it. */
export interface ReplayedMove {
  readonly move: MoveRef;
  readonly outcome: Outcome;
  readonly loss: number;
  readonly cost: number;
}

export function turnsOf({ codec }: SearchProblem, route: Route): number {
  return Math.max(0, route.keys.length / codec.width - (route.ending ? 0 : 1));
}

/**
 * Plays a route, and keeps none of it. It stops short if no move leads to the next state, which a `canonical` that leaves
 * some twins distinct can cause.
 */
export function* playAlong(problem: SearchProblem, route: Route, prepare = plain): Generator<ReplayedMove> {
  const keys = Int32Array.from(route.keys);
  const stops = keys.length / problem.codec.width;
  let state = prepare(copyState(problem.opening.state, problem.rules.opaque));
  for (let stop = 1; stop <= turnsOf(problem, route); stop++) {
    const found = bestMoveTo(problem, state, stop < stops ? isStop(problem, keys, stop) : isEnding(route.ending));
    if (!found) return;
    yield found;
    state = found.outcome.state;
  }
}

/** The same as the steps of a plan. */
export function* stepsAlong(problem: SearchProblem, route: Route): Generator<Step> {
  let state = frozenCopy(problem.opening.state, problem.rules.state);
  for (const { move, outcome } of playAlong(problem, route)) {
    const step = stepOf(problem.rules, state, move, outcome);
    state = step.state;
    yield step;
  }
}

export function replay(problem: SearchProblem, route: Route): { steps: Step[]; complete: boolean } {
  const steps = [...stepsAlong(problem, route)];
  return { steps, complete: steps.length === turnsOf(problem, route) };
}

/** A node's state or, if it lies between two steps, the state in which its move began. */
export function stateBefore({ codec }: SearchProblem, nodes: Nodes, node: number): State {
  if (codec.stageOf(nodes.keys.data, node * nodes.width) === 0)
    return codec.decode(nodes.keys.data, node * nodes.width);
  const keys = keysOfStates(codec, nodes.keysTo(node));
  return codec.decode(keys, keys.length - codec.width);
}

function keysOfStates(codec: Codec, words: readonly number[]): Int32Array {
  return Int32Array.from(words.filter((_, at) => codec.stageOf(words, at - (at % codec.width)) === 0));
}

/** An error about a node, with its state and the moves that led there. */
export function placeAt(search: Replayer, error: RuleError, nodes: Nodes, node: number): RuleError {
  return error.at({ state: stateBefore(search.problem, nodes, node), moves: labelsAlong(search, nodes.keysTo(node)) });
}

/** The names of moves that lead along these keys, for an error message, or undefined if they cannot be found. */
export function labelsAlong(search: Replayer, words: readonly number[]): string[] | undefined {
  const { problem } = search;
  const { codec } = problem;
  const keys = keysOfStates(codec, words);
  const labels: string[] = [];
  try {
    let state = openingAt(search, keys);
    for (let stop = 1; state && stop < keys.length / codec.width; stop++) {
      const found = bestMoveTo(problem, state, isStop(problem, keys, stop));
      if (found) labels.push(labelOf(found.move, state));
      state = found?.outcome.state;
    }
    return state && labels;
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof SearchStopped)) throw error;
  }
}

function openingAt(search: Replayer, keys: Int32Array): State | undefined {
  const isFirstStop = isStop(search.problem, keys, 0);
  for (const opening of search.openings()) if (isFirstStop(opening)) return opening.state;
}

function isStop(problem: SearchProblem, keys: Int32Array, stop: number): (outcome: Outcome) => boolean {
  return ({ ending, state }) => !ending && sameKey(storedKey(problem, state), 0, keys, stop, problem.codec.width);
}

function isEnding(ending: Ending | undefined): (outcome: Outcome) => boolean {
  return (outcome) => outcome.ending === ending;
}

function bestMoveTo({ rules }: SearchProblem, state: State, arrives: (outcome: Outcome) => boolean) {
  let best: ReplayedMove | undefined;
  for (const move of offeredMoves(rules, state)) {
    for (const outcome of outcomesOf(rules, state, move)) {
      if (!arrives(outcome)) continue;
      const cost = costOf(move, state);
      const loss = rules.stakes.loss(cost, outcome.gain);
      const winsTie = rules.spec.tieBreak && loss === best?.loss && cost < best.cost;
      if (!best || loss < best.loss || winsTie) best = { move, outcome, loss, cost };
    }
  }
  return best;
}
