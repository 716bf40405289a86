// How a game goes once every choice is fixed, and only the dice are left.
import type { NodeId } from '../../search/contract';
import type { Graph } from '../../search/graph';
import type { Search } from '../../search/search';
import { Memory } from '../../search/stores/memory';
import { Stack } from '../../search/stores/stack';
import { ENDED, LOST, WON } from './shared';
import { chanceOf, type MoveFilter, TURNS, valueOfVariant } from './variant';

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

/** The move that is played at a node, or -1 where there is none. */
export type Choices = (node: NodeId) => number;

export const DEFAULT_MAX_TURNS = 10_000;

/** A game with cycles has no longest length, so its list ends once this little is left. */
const NEGLIGIBLE = 1e-9;

export function distributionOf(
  search: Search,
  graph: Graph,
  choices: Choices,
  maxTurns: number,
): { endings: Endings; turns: TurnDistribution } {
  const played: MoveFilter = (node, move) => choices(node) === move;
  const chance = (ending: NodeId): number => 0 - valueOfVariant(search, graph, chanceOf(ending), played);
  const mean = valueOfVariant(search, graph, TURNS, played);
  const [won, lost, ended] = [chance(WON), chance(LOST), search.rules.spec.ended ? chance(ENDED) : 0];
  const endless = mean === Infinity ? Math.max(0, 1 - won - lost - ended) : 0;
  return {
    endings: { won, lost, ended, endless },
    turns: { mean: mean === Infinity ? null : mean, ...lengths(search, graph, choices, maxTurns, endless) },
  };
}

/** Pushes probability through the graph, one turn at a time. */
function lengths(search: Search, graph: Graph, choices: Choices, maxTurns: number, endless: number) {
  const memory = new Memory(search.ledger);
  const layer = () => ({
    nodes: new Stack(memory),
    mass: memory.floats().reserve(graph.size).fill(0, 0, graph.size),
  });
  let now = layer();
  let next = layer();
  now.nodes.push(graph.root);
  now.mass[graph.root] = 1;

  const probabilities: number[] = [];
  let unaccounted = 1;
  while (unaccounted - endless > NEGLIGIBLE && probabilities.length <= maxTurns) {
    let ending = 0;
    unaccounted = 0;
    for (const { nodes, mass } = now; nodes.size > 0; ) {
      const node = nodes.pop();
      const move = choices(node);
      search.clock.tickQuickly(1);
      for (let outcome = graph.firstOutcome(move), end = graph.firstOutcome(move + 1); outcome < end; outcome++) {
        const target = graph.target(outcome);
        const share = mass[node] * graph.probability(outcome);
        if (target < graph.root || graph.firstMove(target) === graph.endMove(target)) {
          ending += share;
        } else if (share > 0) {
          if (next.mass[target] === 0) next.nodes.push(target);
          next.mass[target] += share;
          unaccounted += share;
        }
      }
      mass[node] = 0;
    }
    probabilities.push(ending);
    [now, next] = [next, now];
  }
  memory.release();
  return { probabilities, unaccounted };
}
