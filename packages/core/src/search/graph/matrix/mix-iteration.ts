import { TurnwiseError } from '../../../spec/errors';
import { type Workshop, Workspace } from '../cycles/workspace';
import type { FixedMixes } from './fixed-mixes';
import { normalise } from './matrix';
import { copyMix, countOf, firstOf, SIDES, type Side } from './mixes';
import type { RoundGroup } from './round-group';

const SHARE_ARRAYS = { trial: 'floats' } as const;

/** Bounds this close cannot be brought closer. */
const CLOSE = 1e-13;
/** A difference below this share of a value may be rounding. */
const ROUNDING = 1e-15;
/** A rarer item is dropped from a guessed mix: it may be an error in the guess, for which the other side could wait. */
const RAREST_GUESS = 1e-8;
/** It gives up when this many passes have not closed a tenth of what is open. */
const PATIENCE = 10;

/**
 * The sure way through a group with rounds. Each side holds mixes, and a bound: their exact value against the best
 * reply. It tries the mixes that would be best if some values were the true ones, and keeps them if they earn more.
 *
 * Trying the player's own bound always gains, but may gain ever less (Hoffman and Karp). Trying the estimate, which
 * is what the last guesses at both sides' mixes earn against each other, is Newton's method: most often it closes the
 * bounds in a few passes. Where no mix attains the value, they never close.
 */
export class MixIteration {
  private readonly shareSpace: Workspace<typeof SHARE_ARRAYS>;
  private trial: Float64Array;

  constructor(
    workshop: Workshop,
    private readonly group: RoundGroup,
    private readonly fixed: FixedMixes,
  ) {
    this.shareSpace = new Workspace(workshop.memory, SHARE_ARRAYS);
    this.trial = this.shareSpace.sized(0).trial;
  }

  run(): void {
    const { group } = this;
    const { lower, upper, estimate } = group.known;
    this.trial = this.shareSpace.sized(group.shareCount).trial;
    for (const side of SIDES) {
      this.resetTrial();
      this.tryOut(side);
    }
    for (let pass = 1, earlier = Infinity; group.widestGap() > CLOSE; pass++) {
      this.estimateAgain();
      for (const side of SIDES) this.improve(side, estimate, RAREST_GUESS);
      if (group.widestGap() <= CLOSE) break;
      this.improve('mine', upper, 0);
      this.improve('theirs', upper, RAREST_GUESS);
      this.improve('theirs', lower, 0);
      if (pass % PATIENCE > 0) continue;
      const open = this.totalGap();
      if (!(open < 0.9 * earlier)) break;
      earlier = open;
    }
    this.estimateAgain();
  }

  private estimateAgain(): void {
    const { group, trial } = this;
    const { lower, upper, estimate, size } = group.known;
    for (let node = 0; node < group.size; node++) {
      if (group.shapes.hopeless[node]) continue;
      const matrix = group.matrixAt(node, estimate);
      matrix.solve();
      size[node] = matrix.size;
      for (const side of SIDES) copyMix(side, matrix, matrix.shares, 0, trial, group.shapes.firstShare[node]);
    }
    const values = this.valuesOfTrial('both') ?? estimate;
    for (let node = 0; node < group.size; node++) {
      const value = Math.min(Math.max(values[node], lower[node]), upper[node]);
      if (Number.isFinite(value)) estimate[node] = value;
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
    const values = this.valuesOfTrial(side);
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

  /** Undefined if the mixes make play last too long to compute it. */
  private valuesOfTrial(held: Side | 'both'): Float64Array | undefined {
    const isFixed = (node: number, side: Side) => (held === side || held === 'both') && this.group.isContested(node);
    try {
      return this.fixed.solve(isFixed, this.trial);
    } catch (error) {
      if (!(error instanceof TurnwiseError)) throw error;
    }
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
