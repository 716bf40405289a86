import { describeMove, isSameMove, legalMoves } from '../play/play';
import type { Graph } from '../search/graph/graph';
import { ENDING_NODES } from '../search/graph/graph';
import { policyOf } from '../search/graph/policy';
import { storedKey } from '../search/replay';
import type { Policy } from '../search/result';
import type { Search } from '../search/search';
import type { Ending, State } from '../spec/game-spec';
import { isOpponentTurn, type MoveRef, type Outcome, openingsOf, outcomesOf } from '../spec/interpreter';
import { type NamedMove, namedMove, worthOf } from './options';

/** A legal move, and what it is worth. */
export interface MoveValue extends NamedMove {
  /** The value of making this move and then playing best, its own cost or gain included. Null if no win is certain. */
  readonly value: number | null;
  /** How much worse that is, for whoever moves, than the best move. Null if it decides whether a win is certain. */
  readonly regret: number | null;
  /** Whether it is as good as any. */
  readonly optimal: boolean;
}

/** The value of a state, and of every legal move there. */
export interface Position {
  /** What best play is worth from here on. Null if no win is certain. */
  readonly value: number | null;
  /** How the game has finished here, if it has. */
  readonly ending?: Ending;
  /** Whether the choice is the opponent's. */
  readonly opponent: boolean;
  /** In the order of `play(spec).moves(state)`. */
  readonly moves: readonly MoveValue[];
  /** The move to play: an optimal one that makes progress. Absent where there is no move. */
  readonly best?: MoveValue;
}

/** The best moves of a solved graph. It has none for a state that the graph does not hold. */
export function bestMoves(search: Search, graph: Graph): Policy {
  return policyOf(search, graph, () => undefined);
}

/** Reads a real state's position off a solved graph. Undefined if the graph lacks it, or a state that it leads to. */
export function positionIn(search: Search, graph: Graph, state: State): Position | undefined {
  const { rules } = search;
  const [here] = openingsOf(rules, state);
  const own = rules.stakes.loss(0, here.gain) + valueAfter(search, graph, here);
  if (Number.isNaN(own)) return undefined;
  const value = worthOf(search, graph, own);
  if (here.ending) return { value, ending: here.ending, opponent: false, moves: [] };

  const chosen = bestMoves(search, graph)(state);
  const moves: MoveValue[] = [];
  let best: MoveValue | undefined;
  for (const move of legalMoves(rules, state)) {
    const named = namedMove(describeMove(move, state));
    const { loss, rest } = meanResult(search, graph, state, move, named.cost);
    if (Number.isNaN(rest)) return undefined;
    const isChosen = isSameMove(named, chosen);
    const optimal = isChosen || rules.stakes.earns(own, loss, rest);
    const regret = optimal ? 0 : Math.abs(loss + rest - own);
    moves.push({
      ...named,
      value: optimal ? value : worthOf(search, graph, loss + rest),
      regret: regret === Infinity ? null : regret,
      optimal,
    });
    if (isChosen) best = moves.at(-1);
  }
  const opponent = isOpponentTurn(rules, state);
  if (moves.length === 0) return { value, opponent, moves };
  return best && { value, opponent, moves, best };
}

/** The mean of a move's own loss, and the mean value of where it leads. */
function meanResult(search: Search, graph: Graph, state: State, move: MoveRef, cost: number) {
  let loss = 0;
  let rest = 0;
  let total = 0;
  for (const outcome of outcomesOf(search.rules, state, move)) {
    loss += outcome.probability * search.rules.stakes.loss(cost, outcome.gain);
    rest += outcome.probability * valueAfter(search, graph, outcome);
    total += outcome.probability;
  }
  return { loss: loss / total, rest: rest / total };
}

/** NaN for a state that the graph does not hold. */
function valueAfter(search: Search, graph: Graph, { state, ending }: Outcome): number {
  const node = ending ? ENDING_NODES[ending] : graph.nodeOf(storedKey(search, state));
  return node < 0 ? NaN : graph.value(node);
}
