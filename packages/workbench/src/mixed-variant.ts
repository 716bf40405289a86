import type { NodeId } from '@turnwise/core/engine';
import type { Topology, Variant } from '@turnwise/core/internal';

/** Fixed play: `keeps` for ordinary turns, and `mixAt` for rounds. An item that a mix never picks is not followed. */
export function mixedVariant(
  topology: Topology,
  keeps: NonNullable<Variant['keeps']>,
  mixAt: NonNullable<Variant['mix']>,
): Variant {
  if (!topology.search.problem.rules.simultaneous) return { keeps };
  // A round is asked about once for each of its pairs in a row.
  let last: { node: NodeId; mine?: ArrayLike<number>; theirs?: ArrayLike<number> } = { node: -1 };
  const mix: Variant['mix'] = (node, side) => {
    if (node !== last.node) last = { node, mine: mixAt(node, 'mine'), theirs: mixAt(node, 'theirs') };
    return last[side];
  };
  return {
    mix,
    keeps(node, move) {
      const columns = topology.columns(node);
      if (columns === 0) return keeps(node, move);
      const pair = move - topology.firstMove(node);
      return mix(node, 'mine')?.[Math.floor(pair / columns)] !== 0 && mix(node, 'theirs')?.[pair % columns] !== 0;
    },
  };
}
