import { RandomStream } from '../../spec/random-stream';
import type { NodeId } from '../contract';
import type { Search } from '../search';
import { CODES, DEAD_END, RolloutGraph, SUCCESS } from './rollout-graph';

const LEVELS = 4;
const ROUNDS = 30;
/** A level ends early once its best line has been equalled so many times, for it has then converged. */
const MOST_REPEATS = 10;
/** Within this, no odds overflow or come to 0. */
const LARGEST_WEIGHT = 600;
const MOST_TURNS = 2 ** 12;

/** One play from the start. */
export interface Rollout {
  /** The moves, each as its position among those on offer. */
  readonly choices: readonly number[];
  /** Infinity unless it has ended well. */
  readonly loss: number;
  /** Ranks the lines that have not. Lower is better. */
  readonly shortfall: number;
}

/**
 * Nested rollout policy adaptation (Rosin 2011). A policy gives each move's code a weight, by which rollouts draw their
 * moves. Each level runs the one below many times, and after each run shifts its policy towards the best line so far.
 */
export class Nrpa {
  readonly graph: RolloutGraph;
  /** The states of the latest rollout. */
  readonly visited = new Set<NodeId>();
  private readonly random = new RandomStream().start(0, 0, 0);
  /** For the state in hand: each move's odds. */
  private readonly odds: number[] = [];

  constructor(private readonly search: Search) {
    this.graph = new RolloutGraph(search);
  }

  /** Searches for ever, and yields each rollout. */
  *rollouts(): Generator<Rollout, never> {
    for (;;) yield* this.level(LEVELS, new Float32Array(CODES));
  }

  private *level(level: number, policy: Float32Array): Generator<Rollout, Rollout> {
    let best: Rollout | undefined;
    for (let round = 0, repeats = 0; !best || (round < ROUNDS && repeats < MOST_REPEATS); round++) {
      const line = level > 1 ? yield* this.level(level - 1, policy.slice()) : this.rollOut(policy);
      if (level === 1) yield line;
      const order = best ? compare(line, best) : -1;
      if (order <= 0) {
        best = line;
        repeats = order < 0 ? 0 : repeats + 1;
      }
      this.adapt(policy, best as Rollout);
    }
    return best;
  }

  private rollOut(policy: Float32Array): Rollout {
    const { graph, visited } = this;
    const { problem, guesser } = this.search;
    const { stakes } = problem.rules;
    const choices: number[] = [];
    let loss = stakes.loss(0, problem.opening.gain);
    let state = graph.root();
    visited.clear();
    while (choices.length < MOST_TURNS) {
      visited.add(state);
      const choice = this.choose(policy, state);
      if (choice < 0) break;
      const move = graph.firstMoves.data[state] + choice;
      choices.push(choice);
      loss += graph.losses.data[move];
      state = graph.target(state, move);
      if (state === SUCCESS) return { choices, loss, shortfall: 0 };
    }
    // Counting costs here would favour the line that gives up soonest.
    const soFar = stakes.countsGain ? loss : 0;
    const shortfall = guesser ? soFar + guesser.lossAt(graph.states.keys.data, state) : -choices.length;
    return { choices, loss: Infinity, shortfall };
  }

  /** Draws a move that neither loses at once nor goes back to an earlier state. -1 if there is none. */
  private choose(policy: Float32Array, state: NodeId): number {
    const { graph, odds } = this;
    const first = graph.firstMoves.data[state];
    const count = this.weigh(policy, state);
    for (let left = count; left > 0; left--) {
      let total = 0;
      for (let at = 0; at < count; at++) total += odds[at];
      let share = this.random.fraction() * total;
      let choice = 0;
      for (let at = 0; at < count && share >= 0; at++) {
        if (odds[at] > 0) choice = at;
        share -= odds[at];
      }
      const target = graph.target(state, first + choice);
      if (target !== DEAD_END && !this.visited.has(target)) return choice;
      odds[choice] = 0;
    }
    return -1;
  }

  /** A step of gradient ascent on the chance that the policy plays this line. */
  private adapt(policy: Float32Array, { choices }: Rollout): void {
    const { graph, odds } = this;
    for (let turn = 0, state = graph.root(); turn < choices.length && state >= 0; turn++) {
      const first = graph.firstMoves.data[state];
      const count = this.weigh(policy, state);
      // Only impure rules offer other moves the second time.
      if (choices[turn] >= count) return;
      let total = 0;
      for (let at = 0; at < count; at++) total += odds[at];
      for (let at = 0; at < count; at++)
        policy[graph.codes.data[first + at]] += +(at === choices[turn]) - odds[at] / total;
      state = graph.target(state, first + choices[turn]);
    }
  }

  /** Fills `odds` by the softmax of the policy, and returns the number of moves. */
  private weigh(policy: Float32Array, state: NodeId): number {
    const { firstMoves, codes } = this.graph;
    const first = firstMoves.data[state];
    const count = firstMoves.data[state + 1] - first;
    this.search.budget.clock.tickQuickly(count);
    for (let at = 0; at < count; at++)
      this.odds[at] = Math.exp(Math.max(-LARGEST_WEIGHT, Math.min(policy[codes.data[first + at]], LARGEST_WEIGHT)));
    return count;
  }
}

/** Below 0 if the first line is the better. */
function compare(a: Rollout, b: Rollout): number {
  return a.loss === b.loss ? a.shortfall - b.shortfall : a.loss - b.loss;
}
