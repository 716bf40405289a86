import type { Graph } from '../../search/graph/graph';
import type { Search } from '../../search/search';
import type { NamedMove } from '../options';
import { TURNS } from '../other-stakes';
import { Variant } from '../variant';
import { nameOf } from './plans';

/** How long a player who cannot win can keep the game going, against an opponent who hurries. */
export interface Survival {
  /** The most turns; with dice, the highest mean. `'infinite'` if play can go on for ever. */
  readonly turns: number | 'infinite';
  /** Moves that last so long, up to `maxTurns` of them. Absent with dice, and for endless play. */
  readonly moves?: readonly NamedMove[];
}

export function longestSurvival(search: Search, graph: Graph, maxTurns: number): Survival {
  const stalling = new Variant(search, graph, { ...TURNS, reversed: true });
  const turns = stalling.value(graph.root);
  let survival: Survival = { turns: turns === Infinity ? 'infinite' : turns };
  if (turns < Infinity && !search.rules.chance) {
    const moves: NamedMove[] = [];
    for (let node = graph.root; moves.length < Math.min(turns, maxTurns); ) {
      node = graph.target(graph.firstOutcome(stalling.choiceAt(node)));
      moves.push(nameOf(search, graph, node, stalling.choiceAt(node)));
    }
    survival = { turns, moves };
  }
  stalling.free();
  return survival;
}
