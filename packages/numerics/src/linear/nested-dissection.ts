import { Stack } from '../collections/stack';
import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';

const NODE_ARRAYS = { nodeAt: 'ints', placeOf: 'ints', lastMet: 'ints' } as const;

/** A part this small is not worth cutting. */
const SMALL_PART = 6;
/** A cut leaves no more than this share of a part on either side. */
const BALANCE = 0.65;

/** An order of a component's nodes. */
export interface EliminationOrder {
  readonly nodeAt: Int32Array;
  readonly placeOf: Int32Array;
}

/**
 * Nested dissection (George, 1973): an elimination order with little fill-in. A layer of a breadth-first search cuts
 * a part in two and comes last, so that neither half ever names the other. The halves are then cut in the same way.
 * A grid of n nodes takes about n^1.5 steps, where row by row takes n^2.
 */
export class NestedDissection {
  /** No more steps than this are needed to eliminate the nodes that have their places. */
  private steps = 0;
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;
  /** The parts still to cut, each as its first place and its end. */
  private readonly parts: Stack;
  /** Where each layer of the last search ends. */
  private readonly layerEnds: Stack;
  private order!: EliminationOrder & { readonly lastMet: Int32Array };
  private searches = 0;
  /** How many nodes of earlier cuts the last search met. */
  private border = 0;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.workspace = new Workspace(resources.memory, NODE_ARRAYS);
    this.parts = new Stack(resources.memory);
    this.layerEnds = new Stack(resources.memory);
  }

  /** The order of the component itself, which suits one whose edges mostly lead one way. */
  plainOrder(): EliminationOrder {
    const { size } = this.component;
    this.order = this.workspace.sized(size);
    const { nodeAt, placeOf } = this.order;
    for (let node = 0; node < size; node++) nodeAt[node] = placeOf[node] = node;
    return this.order;
  }

  /** An order for the moves that are now chosen. Undefined if eliminating in it could take more than `allowance` steps. */
  orderWithin(allowance: number): EliminationOrder | undefined {
    const { parts } = this;
    const { size } = this.component;
    this.plainOrder();
    this.order.lastMet.fill(0, 0, size);
    this.steps = this.searches = this.border = parts.size = 0;
    const rest = this.putHubsLast();
    this.count(size - rest);
    for (this.addPart(0, rest); parts.size > 0 && this.steps <= allowance; ) {
      const end = parts.pop();
      const start = parts.pop();
      const reached = this.search(start, end);
      this.addPart(reached, end);
      if (reached - start <= SMALL_PART) this.count(reached - start);
      else this.cut(start, reached);
    }
    return this.steps <= allowance ? this.order : undefined;
  }

  /** A node with very many neighbours, such as a restart, would leave a search only two or three layers to cut at. */
  private putHubsLast(): number {
    const { size } = this.component;
    let end = size;
    for (let node = 0; node < size; node++) {
      let neighbours = 0;
      this.eachNeighbour(node, () => neighbours++);
      if (neighbours > 10 * Math.sqrt(size)) this.swap(this.order.placeOf[node], --end);
    }
    return end;
  }

  /** Cuts a connected part that has just been searched. Layers are thinnest from a far end, so it searches from there. */
  private cut(start: number, end: number): void {
    const { layerEnds } = this;
    this.swap(start, end - 1);
    this.search(start, end);
    const most = BALANCE * (end - start);
    let [first, last] = [start, end];
    for (let layer = 1; layer < layerEnds.size; layer++) {
      const [from, to] = [layerEnds.at(layer - 1), layerEnds.at(layer)];
      if (from - start <= most && end - to <= most && to - from < last - first) [first, last] = [from, to];
    }
    this.count(last - first);
    let rest = end;
    while (last > first) this.swap(--last, --rest);
    this.addPart(start, rest);
  }

  /** Brings the nodes that the first of a part is linked with to its front, layer by layer. Returns where they end. */
  private search(start: number, end: number): number {
    const { nodeAt, placeOf, lastMet } = this.order;
    const { layerEnds } = this;
    const search = ++this.searches;
    let reached = start + 1;
    const meet = (other: number): void => {
      if (lastMet[other] === search) return;
      lastMet[other] = search;
      if (placeOf[other] >= end) this.border++;
      else if (placeOf[other] >= reached) this.swap(placeOf[other], reached++);
    };
    this.border = layerEnds.size = 0;
    for (let place = start; place < reached; ) {
      const layerEnd = reached;
      layerEnds.push(layerEnd);
      for (; place < layerEnd; place++) this.eachNeighbour(nodeAt[place], meet);
    }
    return reached;
  }

  /** Visits the nodes to which a node's chosen move leads, and those whose chosen moves lead to it. */
  private eachNeighbour(node: number, visit: (other: number) => void): void {
    const { nodes, moves, edges } = this.component;
    const move = nodes.choice[node];
    this.resources.tick();
    if (move !== NO_MOVE)
      for (let edge = moves.firstEdge[move]; edge < moves.firstEdge[move + 1]; edge++) visit(edges.target[edge]);
    for (let edge = nodes.firstIncoming[node]; edge < nodes.firstIncoming[node + 1]; edge++) {
      const other = moves.owner[edges.incoming[edge]];
      if (nodes.choice[other] === edges.incoming[edge]) visit(other);
    }
  }

  /** At worst, each node of a cut is linked with the rest of it and with the whole border. */
  private count(nodes: number): void {
    this.steps += ((this.border + nodes) ** 3 - this.border ** 3) / 3;
  }

  private addPart(start: number, end: number): void {
    if (start === end) return;
    this.parts.push(start);
    this.parts.push(end);
  }

  private swap(one: number, other: number): void {
    const { nodeAt, placeOf } = this.order;
    const node = nodeAt[one];
    nodeAt[one] = nodeAt[other];
    nodeAt[other] = node;
    placeOf[nodeAt[one]] = one;
    placeOf[node] = other;
  }
}
