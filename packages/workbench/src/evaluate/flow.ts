import type { Memory } from '@turnwise/core/engine';
import type { Clock } from '@turnwise/core/internal';
import { type Chain, ENDLESS, OVER, START } from './chain';
import { type Level, Levels, NO_ENTRY } from './levels';

/** A game with cycles has no greatest total, so the flow ends once no more probability than this is left. */
const NEGLIGIBLE = 1e-9;
/** A level with no more probability than this is skipped, and a loop that adds nothing is iterated down to this share. */
const TRACE = 1e-15;

/** The limits at which a flow stops. */
export interface FlowLimits {
  readonly greatestTotal: number;
  readonly totals: number;
  /** How many edges it may follow. */
  readonly work: number;
}

/**
 * Pushes probability along a chain, one total at a time, to find with what total play ends. It sweeps the totals
 * upwards and then downwards, so amounts of one sign need one pass.
 */
export class Flow {
  private readonly levels: Levels;
  /** By place: the probability of being there with the total in hand, and a bit that says if there is any. */
  private readonly masses: Float64Array;
  private readonly occupied: Int32Array;
  /** The words of `occupied` that may have a bit. */
  private low = 0;
  private high = 0;
  /** By kind of amount: the level to which it leads, and the visit for which that holds. */
  private readonly ahead: Level[];
  private readonly aheadAt: Int32Array;
  private visits = 0;
  private work = 0;
  private inPlay = 1;
  private abandoned = 0;

  constructor(
    private readonly chain: Chain,
    private readonly limits: FlowLimits,
    private readonly clock: Clock,
    memory: Memory,
  ) {
    const { size, amounts } = chain;
    const words = (size >> 5) + 1;
    this.levels = new Levels(memory);
    this.masses = memory.floats().reserve(size).fill(0, 0, size);
    this.occupied = memory.ints().reserve(words).fill(0, 0, words);
    this.ahead = amounts.map(() => this.levels.all[0]);
    this.aheadAt = memory.ints().reserve(amounts.length).fill(0, 0, amounts.length);
  }

  /** The totals in order, and the probability that has reached none of them. */
  run(): { levels: readonly Level[]; unaccounted: number } {
    const { levels, limits } = this;
    this.masses[START] = 1;
    this.occupied[0] = 1 << START;
    levels.all[0].waiting = 1;
    for (let direction = 1, idle = 0; this.inPlay > NEGLIGIBLE && idle <= 2 * levels.all.length; ) {
      const level = levels.all[levels.at];
      if (level.total > limits.greatestTotal || !this.mayGoOn()) break;
      idle = level.waiting > TRACE ? 0 : idle + 1;
      if (idle === 0) this.visit(level);
      if (levels.all[levels.at + direction] === undefined) direction = -direction;
      if (levels.all.length > 1) levels.at += direction;
      this.work++;
    }
    const unaccounted = levels.all.reduce((sum, { waiting }) => sum + waiting, this.abandoned + this.masses[ENDLESS]);
    return { levels: levels.all, unaccounted };
  }

  private mayGoOn(): boolean {
    return this.work < this.limits.work && this.levels.all.length <= this.limits.totals;
  }

  private visit(level: Level): void {
    const { masses } = this;
    const arrived = level.waiting;
    this.visits++;
    this.inPlay -= arrived;
    level.waiting = 0;
    if (level.first !== NO_ENTRY) this.levels.drain(level, this.spread);
    let left: number;
    do left = this.sweep();
    while (left > TRACE * arrived && this.mayGoOn());
    this.abandoned += left;
    if (left > 0) this.clear();
    level.ended += masses[OVER];
    masses[OVER] = 0;
  }

  /** Moves all that is at each place, in order. Returns how much a cycle that adds nothing has brought back. */
  private sweep(): number {
    const { masses, occupied } = this;
    const from = this.low;
    this.low = this.chain.size;
    for (let word = from; word <= this.high; word++) {
      // A bit that is set again behind the place in hand waits for the next sweep.
      for (let ahead = -1; (occupied[word] & ahead) !== 0; ) {
        const bit = occupied[word] & ahead & -(occupied[word] & ahead);
        const place = 32 * word + 31 - Math.clz32(bit);
        const mass = masses[place];
        occupied[word] ^= bit;
        masses[place] = 0;
        ahead = -bit << 1;
        this.leave(place, mass);
      }
    }
    let [left, high] = [0, 0];
    this.eachOccupied((place) => {
      left += masses[place];
      high = place >> 5;
    });
    this.work += Math.max(0, this.high - from);
    this.high = high;
    if (left === 0) this.low = this.chain.size;
    return left;
  }

  private leave(place: number, mass: number): void {
    const { firstBranch, kinds, amounts, firstEdge, chances } = this.chain;
    const { ahead, aheadAt } = this;
    const [first, end] = [firstBranch[place], firstBranch[place + 1]];
    this.clock.tickQuickly(end - first);
    for (let branch = first; branch < end; branch++) {
      const kind = kinds[branch];
      if (kind === 0) {
        this.spread(branch, mass);
        continue;
      }
      if (aheadAt[kind] !== this.visits) {
        ahead[kind] = this.levels.after(amounts[kind]);
        aheadAt[kind] = this.visits;
      }
      let share = end === first + 1 ? 1 : 0;
      if (share === 0) for (let edge = firstEdge[branch]; edge < firstEdge[branch + 1]; edge++) share += chances[edge];
      this.levels.add(ahead[kind], branch, mass);
      ahead[kind].waiting += mass * share;
      this.inPlay += mass * share;
    }
  }

  private readonly spread = (branch: number, mass: number): void => {
    const { firstEdge, targets, chances } = this.chain;
    const { masses, occupied } = this;
    const end = firstEdge[branch + 1];
    this.work += end - firstEdge[branch];
    for (let edge = firstEdge[branch]; edge < end; edge++) {
      const target = targets[edge];
      masses[target] += mass * chances[edge];
      if (target < START) continue;
      const word = target >> 5;
      occupied[word] |= 1 << target;
      if (word < this.low) this.low = word;
      if (word > this.high) this.high = word;
    }
  };

  private clear(): void {
    this.eachOccupied((place) => {
      this.masses[place] = 0;
    });
    this.occupied.fill(0, this.low, this.high + 1);
  }

  private eachOccupied(visit: (place: number) => void): void {
    for (let word = this.low; word <= this.high; word++)
      for (let bits = this.occupied[word]; bits !== 0; bits &= bits - 1)
        visit(32 * word + 31 - Math.clz32(bits & -bits));
  }
}
