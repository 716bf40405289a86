import type { Codec } from '../compile/codec';
import type { Stages } from '../compile/stages';
import type { Transitions } from '../compile/successor-generator';
import { endingIn } from '../compile/tags';

/** A pause is judged each time that this many more of its nodes have been expanded. */
const REVIEW_EVERY = 2048;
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
  closedAt = Infinity;

  get pays(): boolean {
    const breadth = this.rows / this.runs;
    return breadth >= VAST || (this.arrivals - this.runs) * breadth > this.arrivals + NODE_PRICE * this.runs;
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
  ) {
    this.countsByPause = stages.pauses.map(() => new PauseCounts());
    this.open = stages.pauses.length;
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

  /** Call before nodes are run. */
  judge(): void {
    for (let pause = 0; pause < this.countsByPause.length; pause++) {
      const counts = this.countsByPause[pause];
      if (counts.runs < counts.nextReview) continue;
      counts.nextReview = counts.pays ? counts.runs + REVIEW_EVERY : Infinity;
      if (counts.pays) continue;
      counts.closedAt = this.now();
      this.open--;
      this.stages.isOpen[pause] = 0;
    }
  }

  /** Runs `work` with the pauses as they were when a slot was filled, so that its node gives the same rows again. */
  asAt(slot: number, work: () => void): void {
    const { isOpen } = this.stages;
    for (const [pause, { closedAt }] of this.countsByPause.entries()) isOpen[pause] = Number(slot < closedAt);
    work();
    for (const [pause, { closedAt }] of this.countsByPause.entries()) isOpen[pause] = Number(closedAt === Infinity);
  }
}
