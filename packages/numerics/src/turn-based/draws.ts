import type { Component } from '../component';
import { SolverFailure } from '../failure';
import { type Resources, Workspace } from '../resources';
import { BackwardDijkstra } from './backward-dijkstra';

const NODE_ARRAYS = { forced: 'floats', forcing: 'ints', freeMoves: 'ints', stuck: 'ints' } as const;

/** Stands in for Infinity while the values are negated. */
const HUGE = Number.MAX_VALUE;

/** Solves a component without chance where endless play is a draw: a cycle of moves with no loss is worth 0. */
export class Draws {
  private readonly dijkstra: BackwardDijkstra;
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.dijkstra = new BackwardDijkstra(resources, component);
    this.workspace = new Workspace(resources.memory, NODE_ARRAYS);
  }

  solve(): void {
    const { component } = this;
    const { exitChance, loss } = component.moves;
    const isAllFree = exitChance.subarray(0, component.moveCount).every((exit, move) => exit > 0 || loss[move] === 0);
    if (isAllFree && component.hasOpponent) {
      this.solveForBothSides();
      return;
    }
    if (this.offerDraws() && component.hasOpponent) {
      throw new SolverFailure({ kind: 'mixedDrawCycles' });
    }
    this.dijkstra.solve();
  }

  /** Lets each free move that can be followed by free moves for ever count as an exit, worth 0. Returns whether any can. */
  private offerDraws(): boolean {
    const { size, moveCount, nodes, moves, edges } = this.component;
    const { freeMoves, stuck } = this.workspace.sized(size);
    const isFree = (move: number): boolean => moves.exitChance[move] === 0 && moves.loss[move] === 0;
    freeMoves.fill(0, 0, size);
    for (let move = 0; move < moveCount; move++) if (isFree(move)) freeMoves[moves.owner[move]]++;
    let stuckCount = 0;
    for (let node = 0; node < size; node++) if (freeMoves[node] === 0) stuck[stuckCount++] = node;
    for (let next = 0; next < stuckCount; next++) {
      this.resources.tick();
      for (let at = nodes.firstIncoming[stuck[next]]; at < nodes.firstIncoming[stuck[next] + 1]; at++) {
        const move = edges.incoming[at];
        if (isFree(move) && --freeMoves[moves.owner[move]] === 0) stuck[stuckCount++] = moves.owner[move];
      }
    }
    for (let move = 0; move < moveCount; move++) {
      if (isFree(move) && freeMoves[edges.target[moves.firstEdge[move]]] > 0) moves.exitChance[move] = 1;
    }
    return stuckCount < size;
  }

  /** Solves once with each side obliged to reach an exit. A node where neither can force better than 0 is a draw. */
  private solveForBothSides(): void {
    const { size, nodes } = this.component;
    const { forced, forcing } = this.workspace.sized(size);
    this.swapSides();
    this.dijkstra.solve();
    for (let node = 0; node < size; node++) {
      forced[node] = nodes.value[node] === -HUGE ? Infinity : 0 - nodes.value[node];
      forcing[node] = nodes.choice[node];
    }
    this.swapSides();
    this.component.clearValues();
    this.dijkstra.solve();

    for (let node = 0; node < size; node++) nodes.value[node] = Math.min(nodes.value[node], Math.max(0, forced[node]));
    for (let node = 0; node < size; node++) {
      const isAhead = nodes.opponent[node] ? nodes.value[node] > 0 : nodes.value[node] < 0;
      if (!isAhead) nodes.choice[node] = this.moveThatHolds(node);
      else if (nodes.opponent[node]) nodes.choice[node] = forcing[node];
    }
  }

  /** Whoever is not ahead need make no progress, so any move that keeps the value will do. */
  private moveThatHolds(node: number): number {
    const { nodes, moves, edges } = this.component;
    let move = nodes.firstMove[node];
    for (; move + 1 < nodes.firstMove[node + 1]; move++) {
      const rest =
        moves.exitChance[move] > 0 ? moves.exitValue[move] : nodes.value[edges.target[moves.firstEdge[move]]];
      if (moves.loss[move] + rest === nodes.value[node]) break;
    }
    return move;
  }

  private swapSides(): void {
    const { size, moveCount, nodes, moves } = this.component;
    for (let node = 0; node < size; node++) nodes.opponent[node] ^= 1;
    for (let move = 0; move < moveCount; move++) {
      const exit = moves.exitValue[move];
      moves.loss[move] = 0 - moves.loss[move];
      moves.exitValue[move] = exit === Infinity ? -HUGE : exit === -HUGE ? Infinity : 0 - exit;
    }
  }
}
