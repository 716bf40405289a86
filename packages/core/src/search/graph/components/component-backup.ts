import { Component, type Resources, SolverFailure, type Stack, TurnBasedSolver } from '@turnwise/numerics';
import type { Memory } from '../../stores/memory';
import { LOWER, UPPER, type Valuation } from '../valuation';
import { ComponentLoader } from './component-loader';
import { ConcurrentBackup } from './concurrent-backup';
import { errorFor } from './failures';

/** Two solutions of one component that are this close differ by rounding alone. */
const SAME = 1e-13;

/**
 * Backs up a strongly connected component. Backups of single nodes might never converge, so it is solved as a game of
 * its own: once with the upper bounds of its exits and, if those are not settled, once with the lower.
 */
export class ComponentBackup {
  private readonly resources: Resources;
  private readonly loader: ComponentLoader;
  private readonly component: Component;
  private readonly solver: TurnBasedSolver;
  private concurrent: ConcurrentBackup | undefined = undefined;

  constructor(
    private readonly valuation: Valuation,
    memory: Memory,
  ) {
    const { clock } = valuation.topology.search.budget;
    this.resources = { memory, tick: (steps = 1) => clock.tickQuickly(steps) };
    this.loader = new ComponentLoader(this.resources, valuation);
    this.component = new Component(this.resources, valuation.stakes);
    this.solver = new TurnBasedSolver(this.resources, this.component);
  }

  /** The component is the nodes of `stack` from `start` up. */
  backUp(stack: Stack, start: number): void {
    const { resources, valuation, loader } = this;
    for (let at = start; at < stack.size && valuation.mayCutOff; at++) {
      resources.tick();
      valuation.backUp(stack.at(at));
    }
    loader.gather(stack, start);
    try {
      if (loader.hasRound) {
        this.concurrent ??= new ConcurrentBackup(resources, valuation, loader);
        this.concurrent.backUp();
      } else if (loader.size > 0) {
        this.solve(UPPER);
        if (!loader.isExact && !loader.hasUnknownGain) this.solve(LOWER);
      }
    } catch (error) {
      if (!(error instanceof SolverFailure)) throw error;
      throw errorFor(error.reason, (move) => valuation.topology.actionName(move));
    }
  }

  private solve(bound: number): void {
    const { loader, component } = this;
    loader.load(component, bound);
    this.solver.solve();
    this.record(bound, bound === UPPER && loader.isExact);
  }

  private record(bound: number, isExact: boolean): void {
    const { valuation, component } = this;
    const { value, choice } = component.nodes;
    for (let member = 0; member < component.size; member++) {
      const node = this.loader.nodeOf(member);
      const loss = value[member];
      this.resources.tick();
      const maximises = valuation.maximises(node);
      // A player who cannot win takes the move that loses least quickly, and not the solver's way to an ending.
      if (!maximises && loss === valuation.stakes.worst) valuation.backUp(node);
      else if (isExact || maximises === (bound === LOWER))
        valuation.consider(node, component.moves.label[choice[member]], loss);
      if (isExact) valuation.narrow(node, loss, loss);
      else if (bound === UPPER) valuation.narrow(node, -Infinity, loss);
      else
        valuation.narrow(
          node,
          valuation.upper(node) - loss <= SAME * Math.abs(loss) ? Math.max(loss, valuation.upper(node)) : loss,
          Infinity,
        );
    }
  }
}
