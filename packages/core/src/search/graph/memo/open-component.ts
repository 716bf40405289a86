import { Component, type Resources, SolverFailure, TurnBasedSolver } from '@turnwise/numerics';
import type { Memory } from '../../stores/memory';
import { errorFor } from '../components/failures';
import type { Valuation } from '../valuation';
import type { Memo } from './memo';
import type { OpenNodes } from './open-nodes';

/** Solves a strongly connected component of open nodes. All of its exits are settled, so its values are exact. */
export class OpenComponent {
  private readonly resources: Resources;
  private readonly component: Component;
  private readonly solver: TurnBasedSolver;

  constructor(
    private readonly valuation: Valuation,
    memory: Memory,
    private readonly memo: Memo,
    private readonly open: OpenNodes,
  ) {
    const { clock } = valuation.topology.search.budget;
    this.resources = { memory, tick: (steps = 1) => clock.tickQuickly(steps) };
    this.component = new Component(this.resources, valuation.stakes);
    this.solver = new TurnBasedSolver(this.resources, this.component);
  }

  /** Gives the waiting nodes from `start` up their `best` and their `bestMove`. The earliest of them is `root` or later. */
  solve(start: number, root: number): void {
    const { component, valuation } = this;
    const { waiting, nodes, moves } = this.open;
    this.load(start, root);
    try {
      this.solver.solve();
    } catch (error) {
      throw error instanceof SolverFailure
        ? errorFor(error.reason, (move) => valuation.topology.actionNameOf(moves.id[move]))
        : error;
    }
    const { value, choice } = component.nodes;
    for (let member = 0; member < component.size; member++) {
      const node = waiting.at(start + member);
      const isHopeless = nodes.sign[node] > 0 && value[member] === valuation.stakes.worst;
      nodes.best[node] = nodes.sign[node] * valuation.stakes.clamp(value[member]);
      nodes.bestMove[node] = isHopeless ? this.slowestLoss(node) : component.moves.label[choice[member]];
    }
  }

  private load(start: number, root: number): void {
    const { component } = this;
    const { waiting, nodes, moves, moveCount } = this.open;
    const firstMove = nodes.firstMove[root];
    for (let at = start; at < waiting.size; at++) nodes.member[waiting.at(at)] = at - start;
    component.begin(
      waiting.size - start,
      moveCount - firstMove,
      moves.firstOutcome[moveCount] - moves.firstOutcome[firstMove],
    );
    component.lossRounding = this.valuation.topology.edges.mean.rounding;
    for (let at = start; at < waiting.size; at++) {
      const node = waiting.at(at);
      for (let move = nodes.firstMove[node]; move < nodes.endMove[node]; move++)
        if (moves.id[move] >= 0) this.loadMove(move);
      component.endNode(nodes.sign[node] < 0);
      this.resources.tick(nodes.endMove[node] - nodes.firstMove[node]);
    }
    component.finish();
  }

  private loadMove(move: number): void {
    const { component } = this;
    const { nodes, moves, outcomes } = this.open;
    const { values, notes } = this.memo.pages;
    if (moves.share[move] > 0) component.addExit(moves.sum[move] / moves.share[move], moves.share[move]);
    for (let outcome = moves.firstOutcome[move]; outcome < moves.firstOutcome[move + 1]; outcome++) {
      const slot = outcomes.slot[outcome];
      if (Number.isNaN(values[slot])) component.addEdge(nodes.member[notes[slot] - 1], outcomes.probability[outcome]);
      else component.addExit(values[slot], outcomes.probability[outcome]);
    }
    component.endMove(moves.loss[move], move);
  }

  /** A player who cannot win takes the move that is least likely to end badly now, and not the solver's way to an ending. */
  private slowestLoss(node: number): number {
    const { nodes, moves } = this.open;
    let slowest = -1;
    for (let move = nodes.firstMove[node]; move < nodes.endMove[node]; move++)
      if (moves.id[move] >= 0 && (slowest < 0 || moves.appeal[move] > moves.appeal[slowest])) slowest = move;
    return slowest;
  }
}
