import type { NodeId } from '../search/contract';
import type { Graph } from '../search/graph/graph';
import { ENDED, LOST, WON } from '../search/graph/graph';

/** What a variant is played for. As in any graph, values are losses. */
export interface Stakes {
  /** The values of winning, of losing and of ending otherwise. */
  readonly endings: readonly [number, number, number];
  /** The value of endless play. */
  readonly worst: number;
  /** What every turn loses. By default, what it loses in the game. */
  readonly turnLoss?: number;
  /** The player wants the value high, and an opponent wants it low. */
  readonly reversed?: boolean;
}

/** The game's own stakes. */
export function stakesOf(graph: Graph): Stakes {
  return { endings: [graph.value(WON), graph.value(LOST), graph.value(ENDED)], worst: graph.worst };
}

/** Stakes under which a value is minus the probability of reaching one of these endings. */
export function chanceOf(...goals: NodeId[]): Stakes {
  const value = (ending: NodeId): number => (goals.includes(ending) ? -1 : 0);
  return { endings: [value(WON), value(LOST), value(ENDED)], worst: 0, turnLoss: 0 };
}

/** Stakes under which a value is minus the chance of an ending that the objective accepts. */
export function chanceOfSuccess(graph: Graph): Stakes {
  return chanceOf(...[WON, ENDED].filter((ending) => graph.value(ending) !== graph.worst));
}

/** Stakes under which a value is the mean number of turns left. */
export const TURNS: Stakes = { endings: [0, 0, 0], worst: Infinity, turnLoss: 1 };
