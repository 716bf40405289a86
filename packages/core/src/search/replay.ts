// A search remembers only the states along its best line. Replaying them finds the moves again, in the real game and
// apart from the fast path.
import { plain } from '../checker/checker';
import type { Codec } from '../compile/codec';
import { frozenCopy } from '../play/commit';
import { type Step, stepOf } from '../play/play';
import { canonicalOf, copyState } from '../spec/ask';
import { RuleError } from '../spec/errors';
import type { Ending, State } from '../spec/game-spec';
import { type Outcome, offeredMoves, outcomesOf } from '../spec/interpreter';
import { costOf, labelOf, type MoveRef } from '../spec/moves';
import type { Route } from './result';
import type { Search } from './search';
import { SearchStopped } from './stopped';
import { type Nodes, sameKey } from './stores/nodes';

/** What a replay needs of a search. It holds none of the search's memory. */
export type Replayer = Pick<Search, 'rules' | 'codec' | 'uses' | 'opening' | 'openings'>;

/** The key under which a search stores a state. */
export function storedKey({ rules, codec, uses }: Replayer, state: State): Int32Array {
  return codec.keyOf(uses.canonical ? canonicalOf(rules, state) : state);
}

/** A move of a route, as the interpreter plays it. */
export interface Played {
  readonly move: MoveRef;
  readonly outcome: Outcome;
  readonly loss: number;
  readonly cost: number;
}

export function turnsOf({ codec }: Replayer, route: Route): number {
  return Math.max(0, route.keys.length / codec.width - (route.ending ? 0 : 1));
}

/**
 * Plays a route, and keeps none of it. It stops short if no move leads to the next state, which a `canonical` that leaves
 * some twins distinct can cause.
 */
export function* playAlong(game: Replayer, route: Route, prepare = plain): Generator<Played> {
  const keys = Int32Array.from(route.keys);
  const stops = keys.length / game.codec.width;
  let state = prepare(copyState(game.opening.state));
  for (let stop = 1; stop <= turnsOf(game, route); stop++) {
    const found = bestMoveTo(game, state, stop < stops ? isStop(game, keys, stop) : isEnding(route.ending));
    if (!found) return;
    yield found;
    state = found.outcome.state;
  }
}

/** The same as the steps of a plan. */
export function* stepsAlong(game: Replayer, route: Route): Generator<Step> {
  let state = frozenCopy(game.opening.state);
  for (const { move, outcome } of playAlong(game, route)) {
    const step = stepOf(state, move, outcome);
    state = step.state;
    yield step;
  }
}

export function replay(game: Replayer, route: Route): { steps: Step[]; complete: boolean } {
  const steps = [...stepsAlong(game, route)];
  return { steps, complete: steps.length === turnsOf(game, route) };
}

/** A node's state or, if it lies between two steps, the state in which its move began. */
export function stateBefore({ codec }: Pick<Replayer, 'codec'>, nodes: Nodes, node: number): State {
  if (codec.stageOf(nodes.keys.data, node * nodes.width) === 0)
    return codec.decode(nodes.keys.data, node * nodes.width);
  const keys = keysOfStates(codec, nodes.keysTo(node));
  return codec.decode(keys, keys.length - codec.width);
}

function keysOfStates(codec: Codec, words: readonly number[]): Int32Array {
  return Int32Array.from(words.filter((_, at) => codec.stageOf(words, at - (at % codec.width)) === 0));
}

/** An error about a node, with its state and the moves that led there. */
export function placeAt(game: Replayer, error: RuleError, nodes: Nodes, node: number): RuleError {
  return error.at({ state: stateBefore(game, nodes, node), moves: labelsAlong(game, nodes.keysTo(node)) });
}

/** The names of moves that lead along these keys, for an error message, or undefined if they cannot be found. */
export function labelsAlong(game: Replayer, words: readonly number[]): string[] | undefined {
  const { codec } = game;
  const keys = keysOfStates(codec, words);
  const labels: string[] = [];
  try {
    let state = openingAt(game, keys);
    for (let stop = 1; state && stop < keys.length / codec.width; stop++) {
      const found = bestMoveTo(game, state, isStop(game, keys, stop));
      if (found) labels.push(labelOf(found.move, state));
      state = found?.outcome.state;
    }
    return state && labels;
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof SearchStopped)) throw error;
  }
}

function openingAt(game: Replayer, keys: Int32Array): State | undefined {
  const isFirstStop = isStop(game, keys, 0);
  for (const opening of game.openings()) if (isFirstStop(opening)) return opening.state;
}

function isStop(game: Replayer, keys: Int32Array, stop: number): (outcome: Outcome) => boolean {
  return ({ ending, state }) => !ending && sameKey(storedKey(game, state), 0, keys, stop, game.codec.width);
}

function isEnding(ending: Ending | undefined): (outcome: Outcome) => boolean {
  return (outcome) => outcome.ending === ending;
}

function bestMoveTo({ rules }: Replayer, state: State, arrives: (outcome: Outcome) => boolean) {
  let best: Played | undefined;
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
