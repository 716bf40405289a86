import { lineFrom, PLAYER, ROOT, type Topology } from '@turnwise/core/internal';
import { type NamedMove, nameOf } from '../plain-data';
import { COUNTED_TURNS, withVariant } from '../variant';

/** How long a player who cannot win can keep the game going, against an opponent who ends it as soon as possible. */
export interface Survival {
  /** The most turns; with dice, the highest mean. `'infinite'` if play can go on for ever. */
  readonly turns: number | 'infinite';
  /** Moves that last so long, up to `maxTurns` of them. Absent with dice, and for endless play. */
  readonly moves?: readonly NamedMove[];
}

export function longestSurvival(topology: Topology, maxTurns: number): Survival {
  const { stakes, chance } = topology.search.problem.rules;
  return withVariant(topology, stakes.lengthOfPlay(), { ...COUNTED_TURNS, maximiser: PLAYER }, (stalling) => {
    const turns = stalling.upper(ROOT);
    if (turns === Infinity) return { turns: 'infinite' };
    if (chance) return { turns };
    const moves: NamedMove[] = [];
    for (const { node, move } of lineFrom(stalling, ROOT, (at) => stalling.choice(at))) {
      if (node !== ROOT && moves.push(nameOf(topology, node, move)) === maxTurns) break;
    }
    return { turns, moves };
  });
}
