import type { Component } from '../component';
import type { Resources } from '../resources';
import { BackwardDijkstra } from './backward-dijkstra';
import { Draws } from './draws';
import { PolicyIteration } from './policy-iteration';

/** Solves a component in which one side chooses at each node, by the algorithm that suits it. */
export class TurnBasedSolver {
  private deterministic: BackwardDijkstra | Draws | undefined = undefined;
  private stochastic: PolicyIteration | undefined = undefined;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {}

  /** Fills in `nodes.value` and `nodes.choice`, or throws a `SolverFailure`. Load the component anew before each call. */
  solve(): void {
    const { resources, component } = this;
    if (component.hasChance) {
      this.stochastic ??= new PolicyIteration(resources, component);
      this.stochastic.solve();
    } else {
      this.deterministic ??= new (component.payoffs.endlessIsDraw ? Draws : BackwardDijkstra)(resources, component);
      this.deterministic.solve();
    }
  }
}
