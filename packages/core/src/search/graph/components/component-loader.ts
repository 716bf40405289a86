import type { Component, GrowableArray, Resources, Stack } from '@turnwise/numerics';
import type { NodeId } from '../../contract';
import { UPPER, type Valuation } from '../valuation';

/** Copies a strongly connected component out of a valuation's graph. Its unsettled nodes, the members, count from 0. */
export class ComponentLoader {
  size = 0;
  /** Whether some member is a round. */
  hasRound = false;
  /** After `load`: whether every exit is settled. */
  isExact = true;
  /** After `load`: the widest gap between the bounds of an exit. */
  widestExit = 0;
  /** After `load`: whether some exit may gain without a known limit. */
  hasUnknownGain = false;
  /** By member, its node. */
  private readonly nodes: GrowableArray<Int32Array>;
  /** By slot of the topology, its member. An entry is stale unless `nodes` agrees with it. */
  private readonly members: GrowableArray<Int32Array>;
  private moves = 0;
  private outcomes = 0;

  constructor(
    private readonly resources: Resources,
    private readonly valuation: Valuation,
  ) {
    this.nodes = resources.memory.ints();
    this.members = resources.memory.ints();
  }

  nodeOf(member: number): NodeId {
    return this.nodes.data[member];
  }

  /** Takes as members the unsettled nodes of `stack`, from `start` up. */
  gather(stack: Stack, start: number): void {
    const { valuation, resources } = this;
    const { topology } = valuation;
    const members = this.members.reserve(topology.slots);
    const nodes = this.nodes.reserve(stack.size - start);
    this.size = this.moves = this.outcomes = 0;
    this.hasRound = false;
    for (let at = start; at < stack.size; at++) {
      const node = stack.at(at);
      resources.tick();
      if (valuation.isSettled(node)) continue;
      members[topology.slotOf(node)] = this.size;
      nodes[this.size++] = node;
      this.hasRound ||= topology.hasRounds && valuation.isRound(node);
      this.moves += topology.endMove(node) - topology.firstMove(node);
      this.outcomes += topology.firstOutcome(topology.endMove(node)) - topology.firstOutcome(topology.firstMove(node));
    }
  }

  /** Fills a component with the members' moves, each labelled with its move in the graph. An exit is worth this `bound`. */
  load(component: Component, bound: number): void {
    const { valuation, resources } = this;
    const { topology, variant } = valuation;
    const hasHints = topology.hints.length > 0;
    this.hasUnknownGain = false;
    this.isExact = true;
    this.widestExit = 0;
    component.begin(this.size, this.moves, this.outcomes);
    component.lossRounding = variant?.turnLoss ? 0 : topology.edges.mean.rounding;
    for (let member = 0; member < this.size; member++) {
      const node = this.nodeOf(member);
      const before = component.moveCount;
      const lottery = valuation.lotteryAt(node);
      if (lottery) this.loadLottery(component, node, lottery, bound);
      for (let move = topology.firstMove(node); !lottery && move < topology.endMove(node); move++) {
        if (valuation.isRound(node)) this.loadMove(component, node, valuation.rounds.standIn(node, move), bound);
        else if (valuation.keeps(node, move) && !(hasHints && valuation.isRuledOut(node, move)))
          this.loadMove(component, node, move, bound);
      }
      const moves = component.moveCount - before;
      // An opponent whom a variant has left with one move has no choice to make.
      component.endNode(valuation.maximises(node) && (moves > 1 || !variant));
      resources.tick(moves);
    }
    component.finish();
  }

  private loadMove(component: Component, node: NodeId, move: number, bound: number): void {
    this.loadOutcomes(component, move, 1, bound);
    component.endMove(this.valuation.loss(node, move), move);
  }

  /** The moves that may be drawn count as one, with all of their outcomes. */
  private loadLottery(component: Component, node: NodeId, chances: ArrayLike<number>, bound: number): void {
    const first = this.valuation.topology.firstMove(node);
    let loss = 0;
    for (let at = 0; at < chances.length; at++) {
      if (chances[at] === 0) continue;
      this.loadOutcomes(component, first + at, chances[at], bound);
      loss += chances[at] * this.valuation.loss(node, first + at);
    }
    component.endMove(loss, first);
  }

  private loadOutcomes(component: Component, move: number, share: number, bound: number): void {
    const { valuation } = this;
    const { topology } = valuation;
    const first = topology.firstOutcome(move);
    const end = topology.firstOutcome(move + 1);
    const { edges } = topology;
    const summed = edges.summedShare(move);
    if (summed > 0) component.addExit(edges.sum(move) / summed, share * summed);
    for (let outcome = first; outcome < end; outcome++) {
      const target = topology.target(outcome);
      const chance = edges.isCertain(move) ? share : share * edges.probability(outcome);
      const member = valuation.isSettled(target) ? -1 : this.memberOf(target);
      if (member >= 0) component.addEdge(member, chance);
      else {
        component.addExit(bound === UPPER ? valuation.upper(target) : valuation.lower(target), chance);
        if (!valuation.isSettled(target)) {
          this.isExact = false;
          this.widestExit = Math.max(this.widestExit, valuation.upper(target) - valuation.lower(target));
        }
        this.hasUnknownGain ||= valuation.lower(target) === -Infinity;
      }
    }
  }

  /** -1 for a node that lies outside. */
  private memberOf(node: NodeId): number {
    const { topology } = this.valuation;
    const member = topology.isExpanded(node) ? this.members.data[topology.slotOf(node)] : -1;
    return member >= 0 && member < this.size && this.nodeOf(member) === node ? member : -1;
  }
}
