import type { Job, SuccessorGenerator } from '../compile/successor-generator';
import { endingIn, moveIdIn } from '../compile/tags';
import type { Merging } from './merging';
import { mix } from './stores/nodes';

/** Comparisons are paid for in rows: so many at first, and so many more for each node of the search. */
const FIRST_CREDIT = 2 ** 16;
const CREDIT_FOR_NODE = 1 / 8;
/** Digests that differ by less than this share differ by rounding. */
const TOLERANCE = 1e-9;

interface WholeOutcome {
  readonly move: number;
  readonly probability: number;
  /** Its loss, plus a hash of its result unless it stopped at a pause. */
  readonly digest: number;
  readonly pausedKey: Int32Array | undefined;
}

/**
 * Compares moves that are played whole with the same moves parted at the small pauses. They differ if steps share anything
 * outside the state. Unlike `SharedSteps` it tries every outcome, so it finds a variable that is seldom set.
 */
export class WholeMoves {
  /** The key of the node that is to be compared next. */
  due: Int32Array | undefined = undefined;
  /** Its moves are run between two steps of the next node's. */
  private last: Int32Array | undefined = undefined;
  private rows = 0;

  constructor(
    private readonly job: Job,
    private readonly merging: Merging,
    private readonly generator: () => SuccessorGenerator,
    private readonly growBatch: () => void,
  ) {}

  hasCredit(expanded: number): boolean {
    return this.rows < FIRST_CREDIT + CREDIT_FOR_NODE * expanded;
  }

  /** Whether the node that is due, if any, has the same moves both ways. It overwrites the job's rows. */
  agree(): boolean {
    const { due, last } = this;
    if (due === undefined) return true;
    [this.due, this.last] = [undefined, due];
    try {
      const differences = new Map<number, number>();
      const add = (move: number, amount: number): unknown =>
        differences.set(move, (differences.get(move) ?? 0) + amount);
      let size = 0;
      for (const { move, probability, digest, pausedKey } of this.merging.withoutSmallPauses(() => this.run(due))) {
        // A move that stops at a large pause is compared from there.
        add(move, pausedKey ? NaN : probability * digest);
        size += probability * Math.abs(digest);
      }
      const parted = this.run(due).filter(({ move }) => !Number.isNaN(differences.get(move)));
      if (last) this.run(last);
      for (const outcome of parted) add(outcome.move, -this.digestToEnd(outcome));
      return ![...differences.values()].some((difference) => Math.abs(difference) > TOLERANCE * size);
    } catch {
      // A search with whole moves reports the fault, if it is real.
      return false;
    }
  }

  private digestToEnd({ probability, digest, pausedKey }: WholeOutcome): number {
    const rest = pausedKey ? this.run(pausedKey) : [];
    return probability * rest.reduce((sum, outcome) => sum + this.digestToEnd(outcome), digest);
  }

  private run(key: Int32Array): WholeOutcome[] {
    const { out, codec } = this.job;
    while (this.generator()(key, 0, 1) < 0) this.growBatch();
    this.rows += out.count;
    const outcomes: WholeOutcome[] = [];
    for (let row = 0, start = 0; row < out.count; row++, start += codec.width) {
      const ending = endingIn(out.tags[row]);
      const isPaused = ending === 0 && codec.stageOf(out.keys, start) !== 0;
      let hash = mix(ending + 1);
      for (let word = 0; word < codec.width && ending === 0; word++) hash = mix(hash ^ out.keys[start + word]);
      outcomes.push({
        move: moveIdIn(out.tags[row]),
        probability: out.probabilities[row],
        digest: out.costs[row] + (isPaused ? 0 : hash / 2 ** 32),
        pausedKey: isPaused ? out.keys.slice(start, start + codec.width) : undefined,
      });
    }
    return outcomes;
  }
}
