import {
  ConcurrentComponent,
  ConcurrentSolver,
  countOf,
  firstOf,
  keepThreats,
  type Resources,
  type Side,
} from '@turnwise/numerics';
import { SearchStopped } from '../../stopped';
import { LOWER, UPPER, type Valuation } from '../valuation';
import type { ComponentLoader } from './component-loader';

/** Backs up a strongly connected component that has rounds in it. Its bounds may not meet. */
export class ConcurrentBackup {
  private readonly component: ConcurrentComponent;
  private readonly solver: ConcurrentSolver;

  constructor(
    resources: Resources,
    private readonly valuation: Valuation,
    private readonly loader: ComponentLoader,
  ) {
    this.component = new ConcurrentComponent(resources, valuation.stakes);
    this.solver = new ConcurrentSolver(resources, this.component);
  }

  /** Backs up the nodes that the loader has gathered. */
  backUp(): void {
    const { valuation, component, loader } = this;
    this.solve(UPPER);
    if (loader.isExact) this.record('mine');
    else {
      this.keepBounds('mine');
      if (loader.hasUnknownGain) return;
      this.solve(LOWER);
      for (let member = 0; member < component.size; member++)
        component.known.upper[member] = valuation.upper(loader.nodeOf(member));
    }
    this.record('theirs');
    this.solver.closeGaps();
    const { lower, upper } = component.known;
    for (let member = 0; member < component.size; member++)
      valuation.narrow(loader.nodeOf(member), lower[member], upper[member]);
  }

  private solve(bound: number): void {
    const { valuation, component, loader, solver } = this;
    loader.load(component, bound);
    component.layOutMatrices((member) => valuation.topology.columns(loader.nodeOf(member)));
    const mix = valuation.variant?.mix;
    if (mix) {
      solver.solveAgainst((member, side) =>
        valuation.isRound(loader.nodeOf(member)) ? mix(loader.nodeOf(member), side) : undefined,
      );
      return;
    }
    solver.start();
    try {
      solver.tighten(loader.widestExit);
    } catch (error) {
      // One component may be the whole game, so a limit must not lose what has been proven of it.
      if (error instanceof SearchStopped && bound === UPPER) this.keepBounds('mine');
      if (error instanceof SearchStopped && (bound === LOWER || loader.isExact)) this.keepBounds('theirs');
      throw error;
    }
  }

  private keepBounds(side: Side): void {
    const { valuation, component } = this;
    this.record(side);
    for (let member = 0; member < component.size; member++) {
      if (side === 'mine') valuation.narrow(this.loader.nodeOf(member), -Infinity, component.known.upper[member]);
      else valuation.narrow(this.loader.nodeOf(member), component.known.lower[member], Infinity);
    }
  }

  /** Hands the strategy that earns one side's bounds to the valuation. */
  private record(side: Side): void {
    const { valuation, component } = this;
    const { shares, known } = component;
    const bounds = side === 'mine' ? known.upper : known.lower;
    for (let member = 0; member < component.size; member++) {
      const node = this.loader.nodeOf(member);
      const at = component.shapes.firstShare[member];
      const shape = component.shapeOf(member);
      const loss = valuation.stakes.clamp(bounds[member]);
      // A player who cannot win still plays the best that is known.
      if (side === 'mine' && loss === component.worst) valuation.backUp(node);
      else if (valuation.topology.columns(node) > 0) {
        if (side === 'theirs' && component.worst === Infinity && loss < Infinity)
          keepThreats(component.matrixAt(member, bounds), loss, shares, at);
        valuation.rounds.consider(node, side, shape, shares, at, loss);
      } else if (valuation.maximises(node) === (side === 'theirs')) {
        const first = at + firstOf(side, shape);
        let item = 0;
        while (shares[first + item] === 0 && item + 1 < countOf(side, shape)) item++;
        valuation.consider(node, component.moves.label[component.nodes.firstMove[member] + item], loss);
      }
    }
  }
}
