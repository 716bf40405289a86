// What every analysis has in common: its options, the graph that it reads, and the terms in which it reports.
import { dp } from '../engines/dp/dp';
import type { Move } from '../play/play';
import type { NodeId, StateGraph } from '../search/contract';
import { Graph } from '../search/graph/graph';
import type { SolveOptions } from '../search/options';
import type { Search } from '../search/search';
import type { Memory } from '../search/stores/memory';
import { inexactTotal, TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { refuse } from '../spec/validate';

/** Options of every analysis: the limits, `from` and `hints`. No analysis prunes with `prefer`. */
export interface AnalysisOptions<S = State> extends Omit<SolveOptions<S>, 'engine' | 'observer'> {}

/** A legal move as plain data. `action` and `index` name it to `play`; the item itself may not be plain. */
export interface NamedMove extends Omit<Move, 'item'> {}

/** The options for a further search, which shares the time limit with one that has taken `spent` milliseconds. */
export function afterSpending(options: SolveOptions, spent: number): SolveOptions {
  const { timeLimit } = options;
  return timeLimit === undefined ? options : { ...options, timeLimit: Math.max(0, timeLimit - spent) };
}

export function validateCount(name: string, count: number, least: number): void {
  if (!Number.isInteger(count) || count < least) refuse(`Option ${name}`, count, `a whole number of ${least} or more`);
}

/** Lets `dp` settle a graph, with `memory` for its own arrays. Call it inside `search.attempt`. */
export function settleAll(search: Search, graph: StateGraph, memory: Memory): void {
  dp.search({
    facts: search.facts,
    memory,
    graph: () => graph,
    tick: (steps = 1) => search.clock.tickQuickly(steps),
    tree: () => {
      throw new TurnwiseError('An analysis has no search tree.');
    },
  });
  memory.release();
}

/** Every reachable state, with its value and all of its moves. */
export function solveGraph(search: Search, memory: Memory): Graph {
  const graph = new Graph(search, { keepEdges: true });
  settleAll(search, graph, memory);
  graph.expander.finish();
  return graph;
}

/** A value of the graph as a cost, a score or a probability. Null stands for no win, as JSON has no Infinity. */
export function worthOf({ rules }: Search, graph: Graph, value: number): number | null {
  if (value === Infinity) return null;
  if (!rules.chance && Math.abs(value) > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  return graph.worth(value);
}

/** The best move of a settled node, or -1 if it has none. */
export function chosenMove(graph: Graph, node: NodeId): number {
  const id = graph.choice(node);
  for (let move = graph.firstMove(node); move < graph.endMove(node); move++) if (graph.moveId(move) === id) return move;
  return -1;
}

export function namedMove({ action, index, label, cost }: NamedMove): NamedMove {
  return { action, index, label, cost };
}

/** Counts plain data that a result will hold towards `maxMemory`, and returns it. */
export function kept<T>({ ledger }: Search, data: T): T {
  ledger.charge(2 * JSON.stringify(data).length);
  return data;
}

export type Mutable<T> = { -readonly [Name in keyof T]: T[Name] };
