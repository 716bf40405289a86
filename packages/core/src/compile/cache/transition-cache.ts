import { isSmall } from '../generator-source';
import type { Job, SuccessorGenerator } from '../successor-generator';
import { type Loan, type Lookup, StaleCache, snapshotOf } from './lookup';
import { MoveTables } from './move-tables';
import { MOST_ACTIONS, OutcomeTries } from './outcome-tries';

/** The first so many batches are all run again by the ordinary generator, and then one in so many. */
const FIRST_RECHECKS = 8;
const RECHECK_EVERY = 512;

/**
 * Remembers what each move does to the few digits that it uses, so that a long search need neither unpack a state nor run
 * a rule: the transition caching of LTSmin (Blom, van de Pol and Weber 2010). It learns from the nodes that it cannot
 * answer, and leaves those to the ordinary generator, as it does every fault. Where moves use too many digits, it gives
 * up. It compares each trace with a run on a plain state, and some batches with the ordinary generator's.
 */
export class TransitionCache {
  private readonly lookup: Lookup;
  readonly loan: Loan | undefined;
  private batches = 0;

  constructor(
    private readonly job: Job,
    ordinary: SuccessorGenerator,
  ) {
    this.lookup = job.rules.chance ? new OutcomeTries(job, ordinary) : new MoveTables(job, ordinary);
    this.loan = this.lookup.loan;
  }

  /** Whether a cache could serve this job. The generator of a small flat game is as quick without. */
  static suit(job: Job): boolean {
    const { rules, codec, wants } = job;
    if (rules.opaque || wants.bound || wants.guarantee || wants.canonical) return false;
    // The steps of a round read both sides' choices as well as their hp, and were measured to lose by lookups.
    if (rules.chance) return wants.mode === 'values' && !rules.simultaneous && rules.actions.length <= MOST_ACTIONS;
    return wants.mode === 'paths' && !(isSmall(job) && codec.digits.length <= 8);
  }

  get isInUse(): boolean {
    return this.lookup.isInUse;
  }

  get wasNew(): boolean {
    return this.lookup.wasNew === true;
  }

  /** Call when the ordinary generator has been built again. */
  replace(ordinary: SuccessorGenerator): void {
    this.lookup.replace(ordinary);
  }

  /** Call when a pause has opened or closed, which changes where moves stop. */
  forget(): void {
    this.lookup.forget?.();
  }

  /** Whether the `loan` now holds all of a node's rows, so that no generator need run. */
  lendsAll(keys: Int32Array, node: number): boolean {
    if (this.isRecheckDue || this.lookup.lendsAll?.(keys, node) !== true) return false;
    this.batches++;
    return true;
  }

  readonly generator: SuccessorGenerator = (keys, from, to) => {
    const { lookup, loan, isRecheckDue } = this;
    if (loan && isRecheckDue) loan.isWanted = false;
    const next = lookup.fill(keys, from, to);
    if (next <= from || lookup.hasAnswered === false) return next;
    if (isRecheckDue && !this.recheck(keys, from, next)) return -1;
    this.batches++;
    return next;
  };

  private get isRecheckDue(): boolean {
    return this.batches < FIRST_RECHECKS || this.batches % RECHECK_EVERY === 0;
  }

  /** Returns whether the batch had room. */
  private recheck(keys: Int32Array, from: number, to: number): boolean {
    const matchesLookedUp = snapshotOf(this.job, 0, this.job.out.count);
    this.job.out.winner = -1;
    const next = this.lookup.ordinary(keys, from, to);
    if (next >= 0 && (next !== to || !matchesLookedUp(0, this.job.out.count))) throw new StaleCache();
    return next >= 0;
  }
}
