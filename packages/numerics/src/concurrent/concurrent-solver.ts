import { CERTIFIED } from '../matrix/matrix-game';
import { firstOf, SIDES, type Side } from '../matrix/mixes';
import type { Resources } from '../resources';
import { PolicyIteration } from '../turn-based/policy-iteration';
import type { ConcurrentComponent } from './concurrent-component';
import { InducedGame } from './induced-game';
import { QualitativePrecomputation } from './qualitative-precomputation';
import { StrategyIteration } from './strategy-iteration';
import { ValueIteration } from './value-iteration';

/** Bounds this close differ by the rounding of a few hundred steps. */
const MET = 1e-11;
/** Wider gaps count as closed only until they add up to this, so that a value is still good to nine digits. */
const ALL_SLACK = 5e-10;
/** An estimate that is all but a multiple of this is taken to be one, so that a certain win is exactly 1. */
const ROUND_FRACTION = 2 ** -10;
/** Where the value of an exit is less certain than this, precise mixes are not worth their time. */
const ROUGH = 1e-3;

/**
 * Bounds the values of a concurrent stochastic game (Shapley, 1953; Everett, 1957). Call `start`, `tighten` and
 * `closeGaps`, and read the component's `known` and `shares`. Where no mix attains a value, its bounds stay apart.
 */
export class ConcurrentSolver {
  private readonly qualitative: QualitativePrecomputation;
  private readonly valueIteration: ValueIteration;
  private readonly induced: InducedGame;
  private readonly strategyIteration: StrategyIteration;
  private gains: PolicyIteration | undefined = undefined;
  private slackLeft = ALL_SLACK;

  constructor(
    private readonly resources: Resources,
    private readonly component: ConcurrentComponent,
  ) {
    this.qualitative = new QualitativePrecomputation(resources, component);
    this.valueIteration = new ValueIteration(resources, component);
    this.induced = new InducedGame(resources, component, this.qualitative);
    this.strategyIteration = new StrategyIteration(resources, component, this.induced);
  }

  /** Finds the first bounds and shares. Throws a `SolverFailure` if a cycle gains. */
  start(): void {
    if (this.component.hasGain) {
      this.gains ??= new PolicyIteration(this.resources, this.component);
      this.gains.refuseGainingCycles();
    }
    this.qualitative.find();
    this.valueIteration.run();
  }

  /**
   * Brings the bounds together. They still hold if `tick` throws.
   *
   * @param exitUncertainty The most by which the value of an exit may differ from the one that was loaded.
   */
  tighten(exitUncertainty = 0): void {
    const enough = Math.max(MET, this.slackLeft / 4);
    if (this.component.widestGap() > enough) this.strategyIteration.run(enough, exitUncertainty > ROUGH);
  }

  /** In place of `start` and `tighten`: values given mixes against the best reply. Each contested node needs one. */
  solveAgainst(mixAt: (node: number, side: Side) => ArrayLike<number> | undefined): void {
    const { component, induced } = this;
    const { size, shares, shapes, known } = component;
    this.qualitative.clear();
    for (let node = 0; node < size; node++) {
      for (const side of SIDES)
        shares.set(mixAt(node, side) ?? [], shapes.firstShare[node] + firstOf(side, component.shapeOf(node)));
    }
    const values = induced.solve((node, side) => mixAt(node, side) !== undefined, shares).subarray(0, size);
    for (const array of [known.lower, known.upper, known.estimate]) array.set(values);
    known.size.fill(0, 0, size);
    for (let node = 0; node < size; node++)
      for (const side of SIDES) if (!mixAt(node, side)) induced.copyReply(node, side);
  }

  /** Makes a node's two bounds equal wherever they differ by no more than rounding. */
  closeGaps(): void {
    const { component } = this;
    const { lower, upper, estimate, size } = component.known;
    const unit = component.unit();
    let slackUsed = 0;
    for (let node = 0; node < component.size; node++) {
      const gap = component.gapAt(node, unit);
      if (gap > Math.max(MET, this.slackLeft)) continue;
      if (gap > MET) slackUsed = Math.max(slackUsed, gap);
      const between = Math.min(Math.max(estimate[node], lower[node]), upper[node]);
      const value = Math.max(component.payoffs.ideal, Math.min(between, component.worst));
      const round = Math.round(value / ROUND_FRACTION) * ROUND_FRACTION + 0;
      lower[node] = upper[node] = Math.abs(round - value) <= CERTIFIED * size[node] ? round : value;
    }
    this.slackLeft -= slackUsed;
  }
}
