import type { Stack } from '@turnwise/numerics';
import { SearchStopped } from '../../stopped';
import { ChanceCycles } from '../cycles/chance-cycles';
import type { Workshop } from '../cycles/workspace';
import { LOWER, UPPER, type Valuation, type Variant } from '../valuation';
import { FixedMixes } from './fixed-mixes';
import { Hopeless } from './hopeless';
import { CERTIFIED } from './matrix';
import { MixIteration } from './mix-iteration';
import { countOf, firstOf, SIDES, type Side } from './mixes';
import { RoundGroup } from './round-group';
import { Sweeps } from './sweeps';
import { keepThreats } from './threats';

/** Bounds this close differ by the rounding of a few hundred steps. */
const MET = 1e-11;
/** Wider gaps count as closed only until they add up to this, so that a value is still good to nine digits. */
const ALL_SLACK = 5e-10;
/** An estimate that is all but a multiple of this is taken to be one, so that a certain win is exactly 1. */
const ROUND_FRACTION = 2 ** -10;

/** Backs up a group of nodes that can all reach each other, and among which are rounds. Their bounds may not meet. */
export class RoundCycles {
  private readonly group: RoundGroup;
  private readonly hopeless: Hopeless;
  private readonly sweeps: Sweeps;
  private readonly fixed: FixedMixes;
  private readonly iteration: MixIteration;
  private gains: ChanceCycles | undefined = undefined;
  private slackLeft = ALL_SLACK;

  constructor(
    private readonly workshop: Workshop,
    private readonly valuation: Valuation,
  ) {
    this.group = new RoundGroup(workshop, valuation);
    this.hopeless = new Hopeless(workshop, this.group);
    this.sweeps = new Sweeps(workshop, this.group);
    this.fixed = new FixedMixes(workshop, valuation, this.group, this.hopeless);
    this.iteration = new MixIteration(workshop, this.group, this.fixed);
  }

  /** The group is the nodes of `stack` from `start` up. */
  backUp(stack: Stack, start: number): void {
    const { valuation, group } = this;
    group.gather(stack, start);
    if (group.size === 0) return;
    this.solve(UPPER);
    const { isExact, hasUnknownGain } = group;
    if (isExact) this.record('mine');
    else {
      this.keepBounds('mine');
      if (hasUnknownGain) return;
      this.solve(LOWER);
      for (let member = 0; member < group.size; member++)
        group.known.upper[member] = valuation.upper(group.nodes.id[member]);
    }
    this.record('theirs');
    this.narrow();
  }

  private solve(side: number): void {
    const { workshop, valuation, group, hopeless } = this;
    group.load(side);
    if (valuation.variant?.mix) {
      this.solveAgainst(valuation.variant.mix);
      return;
    }
    if (group.hasGain) {
      this.gains ??= new ChanceCycles(workshop, group);
      this.gains.refuseGainingCycles();
    }
    hopeless.find();
    this.sweeps.run();
    const enough = Math.max(MET, this.slackLeft / 4);
    try {
      if (group.widestGap() > enough) this.iteration.run(enough);
    } catch (error) {
      // One group may be the whole game, so a limit must not lose what has been proven of it.
      if (error instanceof SearchStopped && side === UPPER) this.keepBounds('mine');
      if (error instanceof SearchStopped && (side === LOWER || group.isExact)) this.keepBounds('theirs');
      throw error;
    }
  }

  /** With a mix fixed in every round, what is left is an ordinary game with dice. */
  private solveAgainst(mix: NonNullable<Variant['mix']>): void {
    const { valuation, group, fixed } = this;
    const mixAt = (member: number, side: Side) =>
      valuation.isRound(group.nodes.id[member]) ? mix(group.nodes.id[member], side) : undefined;
    this.hopeless.clear();
    for (let member = 0; member < group.size; member++) {
      for (const side of SIDES)
        group.shares.set(
          mixAt(member, side) ?? [],
          group.shapes.firstShare[member] + firstOf(side, group.shapeOf(member)),
        );
    }
    const values = fixed
      .solve((member, side) => mixAt(member, side) !== undefined, group.shares)
      .subarray(0, group.size);
    for (const known of [group.known.lower, group.known.upper, group.known.estimate]) known.set(values);
    group.known.size.fill(0, 0, group.size);
    for (let member = 0; member < group.size; member++)
      for (const side of SIDES) if (!mixAt(member, side)) fixed.copyReply(member, side);
  }

  private keepBounds(side: Side): void {
    const { valuation, group } = this;
    this.record(side);
    for (let member = 0; member < group.size; member++) {
      if (side === 'mine') valuation.narrow(group.nodes.id[member], -Infinity, group.known.upper[member]);
      else valuation.narrow(group.nodes.id[member], group.known.lower[member], Infinity);
    }
  }

  /** Hands the play that earns one side's bounds to the valuation. */
  private record(side: Side): void {
    const { valuation, group } = this;
    const { shares, known } = group;
    const bounds = side === 'mine' ? known.upper : known.lower;
    for (let member = 0; member < group.size; member++) {
      const node = group.nodes.id[member];
      const at = group.shapes.firstShare[member];
      const shape = group.shapeOf(member);
      const loss = valuation.stakes.clamp(bounds[member]);
      // A player who cannot win still plays the best that is known.
      if (side === 'mine' && loss === group.worst) valuation.backUp(node);
      else if (valuation.topology.columns(node) > 0) {
        if (side === 'theirs' && group.worst === Infinity && loss < Infinity)
          keepThreats(group.matrixAt(member, bounds), loss, shares, at);
        valuation.rounds.consider(node, side, shape, shares, at, loss);
      } else if (valuation.maximises(node) === (side === 'theirs')) {
        const first = at + firstOf(side, shape);
        let item = 0;
        while (shares[first + item] === 0 && item + 1 < countOf(side, shape)) item++;
        valuation.consider(node, group.moves.graphMove[group.nodes.firstMove[member] + item], loss);
      }
    }
  }

  /** Settles each node whose bounds have met, and leaves any other with both. */
  private narrow(): void {
    const { valuation, group } = this;
    const { lower, upper, estimate } = group.known;
    const unit = group.unit();
    let slackUsed = 0;
    for (let member = 0; member < group.size; member++) {
      const node = group.nodes.id[member];
      const gap = group.gapAt(member, unit);
      if (gap > Math.max(MET, this.slackLeft)) {
        valuation.narrow(node, lower[member], upper[member]);
        continue;
      }
      if (gap > MET) slackUsed = Math.max(slackUsed, gap);
      const value = valuation.stakes.clamp(Math.min(Math.max(estimate[member], lower[member]), upper[member]));
      const round = Math.round(value / ROUND_FRACTION) * ROUND_FRACTION + 0;
      const loss = Math.abs(round - value) <= CERTIFIED * group.known.size[member] ? round : value;
      valuation.narrow(node, loss, loss);
    }
    this.slackLeft -= slackUsed;
  }
}
