import type { Component, Payoffs, Resources } from '../src';

function growable(Type) {
  return {
    data: new Type(0),
    capacity: 0,
    reserve(length: number) {
      if (length <= this.capacity) return this.data;
      const old = this.data;
      this.capacity = 2 * length;
      this.data = new Type(this.capacity);
      this.data.set(old);
      return this.data;
    },
  };
}

/** Memory and time without a limit. */
export const unlimited: Resources = {
  memory: { ints: () => growable(Int32Array), floats: () => growable(Float64Array), bytes: () => growable(Uint8Array) },
  tick() {},
};

export const COST: Payoffs = { ideal: 0, worst: Infinity, endlessIsDraw: false, countsGain: false };
export const SCORE: Payoffs = { ...COST, ideal: -Infinity, countsGain: true };
/** The loss is minus the chance of winning. */
export const WIN_CHANCE: Payoffs = { ...COST, ideal: -1, worst: 0 };

/** `to` has pairs of a node and a chance, and `out` pairs of an exit's value and a chance. */
type Move = { loss?: number; to?: number[][]; out?: number[][] };

/** Labels the moves from 100 up. */
export function fill<C extends Component>(component: C, nodes: Move[][], opponents: number[] = []): C {
  const all = nodes.flat();
  component.begin(nodes.length, all.length, all.flatMap((move) => move.to ?? []).length);
  for (const [node, moves] of nodes.entries()) {
    for (const { loss = 0, to = [], out = [] } of moves) {
      for (const [target, chance = 1] of to) component.addEdge(target, chance);
      for (const [value, chance = 1] of out) component.addExit(value, chance);
      component.endMove(loss, 100 + component.moveCount);
    }
    component.endNode(opponents.includes(node));
  }
  component.finish();
  return component;
}
