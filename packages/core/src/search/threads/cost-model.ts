const BATCHES_A_SAMPLE = 8;
/** Copying is judged only after this warm-up time and this many samples. */
const TRIAL_MS = 50;
const TRIAL_SAMPLES = 200;
/** Threads pay only if a copy costs at most this share of running the node, since posting nodes takes time too. */
const MAX_COPY_COST = 0.4;
const STEP = 1.1;
/** A search that takes less than this for each node, by the time that threads would start, is not worth a trial. */
const QUICK_NODE_MS = 9e-5;
const PACE_MS = 250;

/** Where rules are very light, the leader runs them about as fast as it copies a worker's rows. This times both. */
export class CostModel {
  /** Whether the leader is better off alone. */
  isWasteful = false;
  /** Running medians, in milliseconds a node. A mean would count the times when the thread was not running. */
  private own = 0;
  private copied = 0;
  private batches = 0;
  private samples = 0;
  private firstCopy = Infinity;
  private started = 0;
  private readonly created = performance.now();
  private knowsPace = false;

  /** Call as the search goes, with the number of nodes that it has run. */
  notePace(nodes: number): void {
    if (this.knowsPace) return;
    const elapsed = performance.now() - this.created;
    this.knowsPace = elapsed >= PACE_MS;
    if (this.knowsPace && elapsed < QUICK_NODE_MS * nodes) this.isWasteful = true;
  }

  /** Call before a batch. */
  start(): void {
    if (++this.batches % BATCHES_A_SAMPLE === 0) this.started = performance.now();
  }

  /** Call after a batch of `nodes`, of which `copied` came from workers. */
  stop(nodes: number, copied: number): void {
    if (this.batches % BATCHES_A_SAMPLE !== 0) return;
    const now = performance.now();
    const sample = (now - this.started) / nodes;
    if (copied === 0) this.own = towards(this.own, sample);
    if (copied < nodes) return;
    this.copied = towards(this.copied, sample);
    this.firstCopy = Math.min(this.firstCopy, now);
    const isTried = ++this.samples > TRIAL_SAMPLES && now > this.firstCopy + TRIAL_MS && this.own > 0;
    this.isWasteful = isTried && this.copied > MAX_COPY_COST * this.own;
  }
}

function towards(median: number, sample: number): number {
  if (median === 0) return sample;
  return sample > median ? median * STEP : median / STEP;
}
