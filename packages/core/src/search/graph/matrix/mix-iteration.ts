import { type Workshop, Workspace } from '../cycles/workspace';
import type { FixedMixes } from './fixed-mixes';
import { normalise } from './matrix';
import { copyMix, countOf, firstOf, SIDES, type Side } from './mixes';
import { Newton } from './newton';
import type { RoundGroup } from './round-group';

const SHARE_ARRAYS = { trial: 'floats', first: 'floats' } as const;

/** The first guess pays next to no toll. If its mixes stall, the second starts from a high one and comes down. */
const TOLLS = [[1e-14], [1e-4, 1e-6, 1e-8, 1e-10, 1e-12, 1e-14]];
/** A smaller share of a value is no gain. */
const CLOSE = 1e-13;
/** A difference below this share of a value may be rounding. */
const ROUNDING = 1e-15;
/** A rarer item is dropped from a guessed mix: it may be an error in the guess, for which the other side could wait. */
const RAREST_GUESS = 1e-8;
/** It gives up when this many passes have not closed a tenth of what is open. */
const PATIENCE = 10;
/** Where so little is known of what lies beyond, as in a search that is still open, a rough guess will do. */
const ROUGH = 1e-3;
const ROUGH_SWEEPS = 32;

/**
 * The sure way through a group with rounds. Each side holds mixes, and a bound: their exact value against the best
 * reply. It tries the mixes that would be best if some values were the true ones, and keeps them if they earn more.
 *
 * {@link Newton}'s guess most often closes the bounds at once. Failing that, trying the player's own bound always gains,
 * but may gain ever less (Hoffman and Karp). Where no mix attains the value, the bounds never close.
 */
export class MixIteration {
  private readonly shareSpace: Workspace<typeof SHARE_ARRAYS>;
  private readonly newton: Newton;
  private trial: Float64Array;

  constructor(
    private readonly workshop: Workshop,
    private readonly group: RoundGroup,
    private readonly fixed: FixedMixes,
  ) {
    this.newton = new Newton(workshop, group, fixed);
    this.shareSpace = new Workspace(workshop.memory, SHARE_ARRAYS);
    this.trial = this.shareSpace.sized(0).trial;
  }

  /** It stops once no gap is wider than `enough`. */
  run(enough: number): void {
    const { group, newton } = this;
    const { lower, upper, estimate } = group.known;
    const { trial, first } = this.shareSpace.sized(group.shareCount);
    this.trial = trial;
    first.set(group.shares.subarray(0, group.shareCount));
    const isRough = group.widestExit > ROUGH;
    for (let count = 0; isRough && count < ROUGH_SWEEPS; count++) group.sweep();
    for (const tolls of isRough ? [[]] : TOLLS) {
      for (const toll of tolls) newton.run(toll);
      this.tryBoth(group.guess);
      if (group.widestGap() <= enough) break;
    }
    if (group.widestGap() > enough) {
      this.tryBoth(first);
      if (!isRough) this.climb(enough);
    }
    const values = this.fixed.attempt('both', group.shares) ?? estimate;
    for (let node = 0; node < group.size; node++)
      estimate[node] = Math.min(Math.max(values[node], lower[node]), upper[node]);
  }

  private tryBoth(shares: Float64Array): void {
    this.trial.set(shares.subarray(0, this.group.shareCount));
    for (const side of SIDES) this.tryOut(side);
  }

  private climb(enough: number): void {
    const { group } = this;
    const { lower, upper } = group.known;
    for (let pass = 1, earlier = this.totalGap(); group.widestGap() > enough; pass++) {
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
    const { group, trial } = this;
    let differs = false;
    this.resetTrial();
    for (let node = 0; node < group.size; node++) {
      if (group.shapes.hopeless[node] || !group.isContested(node)) continue;
      const at = group.shapes.firstShare[node];
      const matrix = group.matrixAt(node, values);
      this.workshop.tick(matrix.rows * matrix.columns);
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
    if (differs && !this.tryOut(side) && this.takeBackLosers(side)) this.tryOut(side);
  }

  /** Values the trial mixes of one side, and holds them from now on if they earn more in all. */
  private tryOut(side: Side): boolean {
    const { group, trial, fixed } = this;
    const { firstShare, hopeless } = group.shapes;
    const values = fixed.attempt(side, trial);
    if (!values) return false;
    let total = 0;
    for (let node = 0; node < group.size; node++) total += this.gainAt(side, node);
    if (!(total > 0)) return false;

    for (let node = 0; node < group.size; node++) {
      if (hopeless[node]) continue;
      group.known[side === 'mine' ? 'upper' : 'lower'][node] = values[node];
      const at = firstShare[node];
      if (group.isContested(node)) copyMix(side, group.shapeOf(node), trial, at, group.shares, at);
      else fixed.copyReply(node, side);
    }
    return true;
  }

  /** After a failed trial, goes back to the old mixes wherever it earned no more. Returns whether it did anywhere. */
  private takeBackLosers(side: Side): boolean {
    const { group, trial } = this;
    const { rows, columns, firstShare } = group.shapes;
    let hasWinner = false;
    for (let node = 0; node < group.size; node++) {
      if (this.gainAt(side, node) > CLOSE * group.known.size[node]) hasWinner = true;
      else {
        const end = firstShare[node] + rows[node] + columns[node];
        for (let item = firstShare[node]; item < end; item++) trial[item] = group.shares[item];
      }
    }
    return hasWinner;
  }

  /** How much more the last trial earned for a side than its bound. */
  private gainAt(side: Side, node: number): number {
    const value = this.fixed.nodes.value[node];
    const { lower, upper } = this.group.known;
    return (side === 'mine' ? upper[node] - value : value - lower[node]) || 0;
  }

  private resetTrial(): void {
    this.trial.set(this.group.shares.subarray(0, this.group.shareCount));
  }

  private totalGap(): number {
    const unit = this.group.unit();
    let total = 0;
    for (let node = 0; node < this.group.size; node++) total += this.group.gapAt(node, unit);
    return total;
  }
}
