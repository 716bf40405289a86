import type { NodeId } from '../../search/contract';

/** A stretch of an array of nodes. */
export type Range = readonly [start: number, end: number];

type NodeRank = (node: NodeId) => number;

export function sizeOf([start, end]: Range): number {
  return end - start;
}

export function extremes(nodes: Int32Array, [start, end]: Range, measure: NodeRank): [number, number] {
  let least = Infinity;
  let most = -Infinity;
  for (let at = start; at < end; at++) {
    const value = measure(nodes[at]);
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return [least, most];
}

/** Moves the nodes that pass to the front. A range that holds this one, or lies apart from it, keeps its nodes. */
export function partition(nodes: Int32Array, [start, end]: Range, passes: (node: NodeId) => boolean): [Range, Range] {
  let split = start;
  for (let at = start; at < end; at++) {
    const node = nodes[at];
    if (!passes(node)) continue;
    nodes[at] = nodes[split];
    nodes[split++] = node;
  }
  return [
    [start, split],
    [split, end],
  ];
}

export function highest(nodes: Int32Array, [start, end]: Range, measure: NodeRank): NodeId {
  let found = nodes[start];
  let most = -Infinity;
  for (let at = start; at < end; at++) {
    const value = measure(nodes[at]);
    if (value <= most) continue;
    most = value;
    found = nodes[at];
  }
  return found;
}
