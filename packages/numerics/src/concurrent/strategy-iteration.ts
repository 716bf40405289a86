import { normalise } from '../matrix/matrix-game';
import { copyMix, countOf, firstOf, SIDES, type Side } from '../matrix/mixes';
import { type Resources, Workspace } from '../resources';
import type { ConcurrentComponent } from './concurrent-component';
import type { InducedGame } from './induced-game';
import { Newton } from './newton';

const SHARE_ARRAYS = { trial: 'floats', first: 'floats' } as const;

/** The first guess has a tiny penalty. If its mixes never exit, the second lowers a high one step by step. */
const PENALTIES = [[1e-14], [1e-4, 1e-6, 1e-8, 1e-10, 1e-12, 1e-14]];
/** A smaller share of a value is no gain. */
const CLOSE = 1e-13;
/** A difference below this share of a value may be rounding. */
const ROUNDING = 1e-15;
/** A rarer item is dropped from a guessed mix: it may be an error in the guess, for which the other side could wait. */
const RAREST_GUESS = 1e-8;
/** It gives up when this many passes have not closed a tenth of the total gap. */
const PATIENCE = 10;
const ROUGH_SWEEPS = 32;

/**
 * Strategy iteration for concurrent games (Hoffman and Karp, 1966). Each side holds mixes, and a bound: their exact
 * value against the best reply. It tries the mixes that are optimal under some values, and keeps them if they earn
 * more.
 *
 * The values from {@link Newton} most often close the bounds at once. Failing that, using the player's own bound always
 * improves it, but perhaps by ever less. Where no mix attains the value, the bounds never close.
 */
export class StrategyIteration {
  private readonly shareSpace: Workspace<typeof SHARE_ARRAYS>;
  private readonly newton: Newton;
  private trial: Float64Array;

  constructor(
    private readonly resources: Resources,
    private readonly component: ConcurrentComponent,
    private readonly induced: InducedGame,
  ) {
    this.newton = new Newton(resources, component, induced);
    this.shareSpace = new Workspace(resources.memory, SHARE_ARRAYS);
    this.trial = this.shareSpace.sized(0).trial;
  }

  /** It stops once no gap is wider than `enough` or, if `isRough`, after one cheap guess. */
  run(enough: number, isRough: boolean): void {
    const { component, newton } = this;
    const { lower, upper, estimate } = component.known;
    const { trial, first } = this.shareSpace.sized(component.shareCount);
    this.trial = trial;
    first.set(component.shares.subarray(0, component.shareCount));
    for (let count = 0; isRough && count < ROUGH_SWEEPS; count++) component.sweep();
    for (const penalties of isRough ? [[]] : PENALTIES) {
      for (const penalty of penalties) newton.run(penalty);
      this.tryBoth(component.guess);
      if (component.widestGap() <= enough) break;
    }
    if (component.widestGap() > enough) {
      this.tryBoth(first);
      if (!isRough) this.iterate(enough);
    }
    const values = this.induced.attempt('both', component.shares) ?? estimate;
    for (let node = 0; node < component.size; node++)
      estimate[node] = Math.min(Math.max(values[node], lower[node]), upper[node]);
  }

  private tryBoth(shares: Float64Array): void {
    this.trial.set(shares.subarray(0, this.component.shareCount));
    for (const side of SIDES) this.evaluateTrial(side);
  }

  private iterate(enough: number): void {
    const { component } = this;
    const { lower, upper } = component.known;
    for (let pass = 1, earlier = this.totalGap(); component.widestGap() > enough; pass++) {
      this.improve('mine', upper, 0);
      this.improve('theirs', upper, RAREST_GUESS);
      this.improve('theirs', lower, 0);
      if (pass % PATIENCE > 0) continue;
      const open = this.totalGap();
      if (!(open < 0.9 * earlier)) break;
      earlier = open;
    }
  }

  /** Tries a side's best mixes under these values, wherever they would do better than the ones that it holds. */
  private improve(side: Side, values: Float64Array, rarest: number): void {
    const { component, trial } = this;
    let differs = false;
    this.resetTrial();
    for (let node = 0; node < component.size; node++) {
      if (component.shapes.losing[node] || !component.isContested(node)) continue;
      const at = component.shapes.firstShare[node];
      const matrix = component.matrixAt(node, values);
      this.resources.tick(matrix.rows * matrix.columns);
      if (!Number.isFinite(matrix.solve())) continue;
      const advantage =
        side === 'mine'
          ? matrix.mostLost(trial, at) - matrix.mostLost(matrix.shares, 0)
          : matrix.leastLost(matrix.shares, 0) - matrix.leastLost(trial, at);
      if (!(advantage > ROUNDING * matrix.size)) continue;
      normalise(matrix.shares, firstOf(side, matrix), countOf(side, matrix), rarest);
      copyMix(side, matrix, matrix.shares, 0, trial, at);
      differs = true;
    }
    if (differs && !this.evaluateTrial(side) && this.revertUnimproved(side)) this.evaluateTrial(side);
  }

  /** Values the trial mixes of one side, and holds them from now on if they earn more in all. */
  private evaluateTrial(side: Side): boolean {
    const { component, trial, induced } = this;
    const { firstShare, losing } = component.shapes;
    const values = induced.attempt(side, trial);
    if (!values) return false;
    let total = 0;
    for (let node = 0; node < component.size; node++) total += this.gainAt(side, node);
    if (!(total > 0)) return false;

    for (let node = 0; node < component.size; node++) {
      if (losing[node]) continue;
      component.known[side === 'mine' ? 'upper' : 'lower'][node] = values[node];
      const at = firstShare[node];
      if (component.isContested(node)) copyMix(side, component.shapeOf(node), trial, at, component.shares, at);
      else induced.copyReply(node, side);
    }
    return true;
  }

  /** After a failed trial, goes back to the old mixes wherever it earned no more. Returns whether it did anywhere. */
  private revertUnimproved(side: Side): boolean {
    const { component, trial } = this;
    const { rows, columns, firstShare } = component.shapes;
    let hasWinner = false;
    for (let node = 0; node < component.size; node++) {
      if (this.gainAt(side, node) > CLOSE * component.known.size[node]) hasWinner = true;
      else {
        const end = firstShare[node] + rows[node] + columns[node];
        for (let item = firstShare[node]; item < end; item++) trial[item] = component.shares[item];
      }
    }
    return hasWinner;
  }

  /** How much more the last trial earned for a side than its bound. */
  private gainAt(side: Side, node: number): number {
    const value = this.induced.nodes.value[node];
    const { lower, upper } = this.component.known;
    return (side === 'mine' ? upper[node] - value : value - lower[node]) || 0;
  }

  private resetTrial(): void {
    this.trial.set(this.component.shares.subarray(0, this.component.shareCount));
  }

  private totalGap(): number {
    const unit = this.component.unit();
    let total = 0;
    for (let node = 0; node < this.component.size; node++) total += this.component.gapAt(node, unit);
    return total;
  }
}
