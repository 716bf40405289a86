import { SharedSteps } from '../checker/shared-steps';
import type { Codec } from '../compile/codec';
import type { Stages } from '../compile/stages';
import type { Transitions } from '../compile/successor-generator';
import { endingIn } from '../compile/tags';
import { RuleError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import type { Rules } from '../spec/rules';

/** A pause is judged each time that this many more of its nodes have been expanded. */
const REVIEW_EVERY = 2048;
const FIRST_SMALL_REVIEW = 2 ** 14;
/** So many states are checked before a small pause opens. */
const CHECKED_STATES = 32;
/** What a node costs, in outcomes. */
const NODE_PRICE = 4;
/** Beside so many outcomes a node costs nothing, and without it the move might have too many. */
const VAST = 200;

/** What has happened at one pause. */
class PauseCounts {
  /** The rows that stopped there. */
  arrivals = 0;
  /** The nodes that were expanded from there, and the rows that they gave. */
  runs = 0;
  rows = 0;
  nextReview = REVIEW_EVERY;
  /** The first slot whose node ran straight through it. */
  closedAt: number;

  constructor(
    isOpen: boolean,
    private readonly nodePrice = NODE_PRICE,
  ) {
    this.closedAt = isOpen ? Infinity : 0;
  }

  get pays(): boolean {
    const breadth = this.rows / this.runs;
    return breadth >= VAST || (this.arrivals - this.runs) * breadth > this.arrivals + this.nodePrice * this.runs;
  }
}

/** Measures how often lines of play meet between steps, and closes a pause at which too few do. */
export class Merging {
  private readonly countsByPause: PauseCounts[];
  /** How many pauses are open. */
  private open: number;

  /** `now` gives the slot of the topology that the next expanded node will get. */
  constructor(
    readonly stages: Stages,
    private readonly codec: Codec,
    private readonly now: () => number,
    private readonly trialEnd: number,
  ) {
    this.countsByPause = stages.pauses.map((pause) => new PauseCounts(!pause.isSmall));
    this.open = stages.pauses.filter((pause) => !pause.isSmall).length;
  }

  /** Counts the nodes from `from` up to `to`, whose moves have just filled `rows`. */
  count(keys: Int32Array, from: number, to: number, rows: Transitions): void {
    const { stages, codec, countsByPause } = this;
    for (let node = from, row = 0; node < to && this.open > 0; node++) {
      const first = row;
      for (; row < rows.count && rows.parents[row] === node; row++) {
        const next = endingIn(rows.tags[row]) === 0 ? codec.stageOf(rows.keys, row * codec.width) : 0;
        if (next !== 0) countsByPause[stages.pauseIn(next)].arrivals++;
      }
      const stage = codec.stageOf(keys, node * codec.width);
      if (stage === 0) continue;
      countsByPause[stages.pauseIn(stage)].runs++;
      countsByPause[stages.pauseIn(stage)].rows += row - first;
    }
  }

  /** Whether pauses are still on trial, once so many nodes have been expanded. */
  isJudging(expanded: number): boolean {
    return this.open > 0 && expanded < this.trialEnd;
  }

  /** Call before nodes are run. Returns whether it has closed a pause. */
  judge(): boolean {
    let hasClosed = false;
    for (let pause = 0; this.open > 0 && pause < this.countsByPause.length; pause++) {
      const counts = this.countsByPause[pause];
      if (counts.runs < counts.nextReview) continue;
      counts.nextReview = counts.pays ? counts.runs + REVIEW_EVERY : Infinity;
      if (counts.pays) continue;
      counts.closedAt = this.now();
      this.stages.isOpen[pause] = 0;
      this.open--;
      hasClosed = true;
    }
    return hasClosed;
  }

  /** Opens the small pauses, unless steps share something across them. `stateAt` gives a state for each share below 1. */
  openSmallPauses(rules: Rules, stateAt: (share: number) => State): void {
    const { pauses, isOpen } = this.stages;
    const sharedSteps = new SharedSteps(
      rules,
      pauses.filter((pause) => pause.isSmall),
    );
    try {
      for (let at = 0; at < CHECKED_STATES; at++) sharedSteps.check(() => stateAt(at / CHECKED_STATES));
    } catch (error) {
      // The search may never need a state that is at fault. If it does, it reports that itself.
      if (error instanceof RuleError) return;
      throw error;
    }
    for (const [pause, { isSmall }] of pauses.entries()) {
      if (!isSmall) continue;
      // Its nodes earn their keep by parting the digits of two steps, which lets the transition cache answer both.
      this.countsByPause[pause] = new PauseCounts(true, 0);
      // At first nearly every line that stops there is new, however many meet later.
      this.countsByPause[pause].nextReview = FIRST_SMALL_REVIEW;
      isOpen[pause] = 1;
      this.open++;
    }
  }

  get hasSmallPauses(): boolean {
    return this.stages.pauses.some(({ isSmall }, pause) => isSmall && this.stages.isOpen[pause] === 1);
  }

  withoutSmallPauses<T>(work: () => T): T {
    const { pauses, isOpen } = this.stages;
    for (const [pause, { isSmall }] of pauses.entries()) if (isSmall) isOpen[pause] = 0;
    try {
      return work();
    } finally {
      this.restorePauses();
    }
  }

  /** Runs `work` with the pauses as they were when a slot was filled, so that its node gives the same rows again. */
  asAt(slot: number, work: () => void): void {
    const { isOpen } = this.stages;
    for (const [pause, { closedAt }] of this.countsByPause.entries()) isOpen[pause] = Number(slot < closedAt);
    work();
    this.restorePauses();
  }

  private restorePauses(): void {
    const { isOpen } = this.stages;
    for (const [pause, { closedAt }] of this.countsByPause.entries()) isOpen[pause] = Number(closedAt === Infinity);
  }
}
