// How a game goes once every choice is fixed, and only the dice are left.
import type { NodeId } from '../../search/contract';
import { ROOT } from '../../search/graph/topology';
import type { Valuation, Variant } from '../../search/graph/valuation';
import type { Memory } from '../../search/stores/memory';
import type { Ending } from '../../spec/game-spec';
import type { Stakes } from '../../spec/stakes';
import { Scratch } from '../scratch';
import { COUNTED_TURNS, FREE_TURNS, withVariant } from '../variant';

/** The probability of each way in which play can end. */
export interface Endings {
  /** Of a win. */
  readonly won: number;
  /** Of a loss, which includes having no legal move. */
  readonly lost: number;
  /** Of an ending that is neither. */
  readonly ended: number;
  /** That play never ends. */
  readonly endless: number;
}

/** How long play lasts. Every move is a turn, an opponent's too. */
export interface TurnDistribution {
  /** The exact mean, however long the tail. Null if play may never end. */
  readonly mean: number | null;
  /** The probability that play ends after exactly 0, 1, 2, … turns. */
  readonly probabilities: readonly number[];
  /** The probability that it lasts longer than the list goes, or for ever. 0 if the list is complete. */
  readonly unaccounted: number;
}

export const DEFAULT_MAX_TURNS = 10_000;

/** A game with cycles has no longest length, so its list ends once this little is left. */
const NEGLIGIBLE = 1e-9;

/** How play goes when it makes the choices of a valuation. */
export function distributionOf(played: Valuation, maxTurns: number): { endings: Endings; turns: TurnDistribution } {
  const { topology } = played;
  const { stakes, spec } = topology.search.rules;
  const keeps = (node: NodeId, move: number): boolean => played.choice(node) === topology.moveId(move);
  const lossFor = (other: Stakes, turns: Variant): number =>
    withVariant(topology, other, { ...turns, keeps }, (values) => values.upper(ROOT));
  const chance = (ending: Ending): number => 0 - lossFor(stakes.chanceOf(ending), FREE_TURNS);
  const mean = lossFor(stakes.lengthOfPlay(), COUNTED_TURNS);
  const [won, lost, ended] = [chance('won'), chance('lost'), spec.ended ? chance('ended') : 0];
  const endless = mean === Infinity ? Math.max(0, 1 - won - lost - ended) : 0;
  return {
    endings: { won, lost, ended, endless },
    turns: { mean: mean === Infinity ? null : mean, ...lengths(played, maxTurns, endless) },
  };
}

/** Pushes probability along the chain, one turn at a time. */
function lengths(played: Valuation, maxTurns: number, endless: number) {
  const { search } = played.topology;
  const memory = new Scratch(search);
  const { size, firstEdge, targets, chances } = chainOf(played, memory);
  let now = memory.floats().reserve(size).fill(0, 0, size);
  let next = memory.floats().reserve(size).fill(0, 0, size);
  now[START] = 1;

  const probabilities: number[] = [];
  let unaccounted = 1;
  // All the probability that is still in play lies in the states from `low` to `high`.
  for (let low = START, high = START; unaccounted - endless > NEGLIGIBLE && probabilities.length <= maxTurns; ) {
    const [from, to] = [low, high];
    [low, high, unaccounted] = [size, START, 0];
    for (let state = from; state <= to; state++) {
      const mass = now[state];
      if (mass === 0) continue;
      now[state] = 0;
      for (let edge = firstEdge[state], end = firstEdge[state + 1]; edge < end; edge++) {
        const target = targets[edge];
        next[target] += mass * chances[edge];
        if (target === OVER) continue;
        unaccounted += mass * chances[edge];
        if (target < low) low = target;
        if (target > high) high = target;
      }
    }
    probabilities.push(next[OVER]);
    next[OVER] = 0;
    [now, next] = [next, now];
    search.clock.tickQuickly(to - from + 1);
  }
  memory.release();
  return { probabilities, unaccounted };
}

/** The first two states of a chain. */
const OVER = 0;
const START = 1;

/** The states that play can reach, renumbered in breadth-first order, so that hundreds of passes read memory in order. */
function chainOf(played: Valuation, memory: Memory) {
  const { topology } = played;
  const { search } = topology;
  const places = memory.ints().reserve(topology.size).fill(-1, 0, topology.size);
  const nodes = memory.ints().reserve(topology.size);
  const firstEdge = memory.ints().reserve(topology.size);
  const [targets, chances] = [memory.ints(), memory.floats()];
  let size = START + 1;
  let edges = 0;
  nodes[START] = ROOT;
  for (let state = START; state < size; state++) {
    search.clock.tickQuickly(1);
    firstEdge[state] = edges;
    const move = played.chosenMove(nodes[state]);
    for (let outcome = topology.firstOutcome(move), end = topology.firstOutcome(move + 1); outcome < end; outcome++) {
      const node = topology.target(outcome);
      if (places[node] < 0) {
        const isOver = topology.firstMove(node) === topology.endMove(node);
        places[node] = isOver ? OVER : size;
        if (!isOver) nodes[size++] = node;
      }
      targets.reserve(edges + 1)[edges] = places[node];
      chances.reserve(edges + 1)[edges++] = topology.edges.probability(outcome);
    }
  }
  firstEdge[size] = edges;
  return { size, firstEdge, targets: targets.data, chances: chances.data };
}
