import { AuditError, RuleError, type State, TurnwiseError } from '@turnwise/core';
import {
  actionOf,
  asFinding,
  Checker,
  interpretedSampler,
  moveWithId,
  nextSample,
  OPENING,
  plain,
  type RandomStream,
  REJECTED,
  RETURNED_OBJECT,
  type Replays,
  type Rerun,
  refusingRandom,
  repeats,
  SampledTurn,
  type Sampler,
  type SamplerJob,
  UNREPEATABLE,
} from '@turnwise/core/internal';
import { sideJob } from './side-job';

const NO_HINTS = { bound: false, canonical: false };
/** The most moves of an action, and outcomes of a move, that are tried in looking for a rule at fault. */
const BREADTH = 8;
/** So many moves are all checked, unless `sampleAnew` says otherwise. */
const CHECKED_WHOLE = 512;
const OFFERS_CHECKED_WHOLE = 32;
/** A step may return an object by accident. That is looked into only so often. */
const MOST_DOUBTS = 64;

type SeededJob = SamplerJob & { readonly random: RandomStream };

/** Picks the sampled moves that go to the checker, and has the interpreter explain what goes wrong on a sampler. */
export class MoveChecker {
  /** While these are set, checks are closer, and each is kept to be run again. */
  replays: Replays | undefined = undefined;
  private readonly checker: Checker;
  private whole = CHECKED_WHOLE;
  private moves = 0;
  private nextCheck = 0;
  /** Lists of moves since a check fell due. It stays due through a search with paired dice, so these are sampled too. */
  private offers = 0;
  private nextOffer = 0;
  /** The bits of `SamplerJob.used` that no checked move has set. */
  private unused = -1;
  private doubts = 0;

  constructor(private readonly job: SeededJob) {
    this.checker = new Checker(job.rules, NO_HINTS, BREADTH);
  }

  /** Starts the sample again, so that it does not depend on the games before. With 0, only first uses are checked. */
  sampleAnew(whole: number): void {
    this.whole = whole;
    this.moves = this.offers = this.nextOffer = 0;
    this.nextCheck = whole > 0 ? 0 : 2 ** 30;
  }

  /** Whether the next move is in the sample. */
  get isDue(): boolean {
    return this.moves >= this.nextCheck;
  }

  /** Call after each move, whose dice began at `position`. */
  follow(move: number, position: number, ending: number): void {
    if (this.moves++ >= this.nextCheck || (this.job.used & this.unused) !== 0) this.checkMove(move, position, ending);
  }

  /** Call after the moves on offer were listed, if `isDue`. */
  checkOffer(count: number): void {
    if (this.offers++ < this.nextOffer) return;
    this.nextOffer = nextSample(this.offers - 1, OFFERS_CHECKED_WHOLE);
    const expected = offerOn(this.job, count);
    this.check(true, (slow, job) => offerOn(job, slow.offer()) === expected, this.job.random.position);
  }

  finish(): void {
    this.checker.finish(~this.unused);
  }

  /** Does something in the current state, with the interpreter. */
  interpret<T>(work: (slow: Sampler) => T, prepare = plain): T {
    try {
      const slow = interpretedSampler(this.job, prepare);
      slow.load();
      return refusingRandom(() => work(slow));
    } catch (error) {
      throw this.placed(error);
    }
  }

  /** A sampler knows only that something failed. The interpreter does the same again, to get an error that says what. */
  explain(error: unknown, repeat: (slow: Sampler) => unknown, position = this.job.random.position): unknown {
    const { random, turn } = this.job;
    try {
      repeats((prepare) => {
        random.position = position;
        turn.paired?.repeatRun();
        this.interpret(repeat, prepare);
        return true;
      }, this.job.rules.opaque);
      this.checker.inspect(() => this.stateAt(this.job.here));
    } catch (fault) {
      return this.placed(fault);
    }
    const problem = `A rule failed once (${error}) and not when run again, but rules must be pure. Key no cache by the state object, which the solver reuses.`;
    return this.placed(new AuditError(problem));
  }

  /** Adds a state to an error about it: by default, the current one. */
  placed(error: unknown, key = this.job.here): unknown {
    if (!(error instanceof TurnwiseError)) return error;
    const fault = error instanceof RuleError ? error : new RuleError(error.message, undefined);
    return fault.site ? fault : fault.at({ state: this.stateAt(key) });
  }

  private checkMove(move: number, position: number, ending: number): void {
    const { job } = this;
    // Paired dice cannot be rolled again elsewhere. The next move with the game's own is checked instead.
    if (job.turn.paired !== undefined) return;
    this.offers = this.nextOffer = 0;
    if (this.moves > this.nextCheck) this.nextCheck = nextSample(this.moves - 1, this.whole);
    const isDoubted = (job.used & RETURNED_OBJECT) !== 0 && ++this.doubts < MOST_DOUBTS;
    this.unused &= ~(isDoubted ? job.used & ~RETURNED_OBJECT : job.used);
    const expected = outcomeOn(job, ending);
    const agrees = (slow: Sampler, other: SamplerJob): boolean => outcomeOn(other, slow.play(move)) === expected;
    this.check(move !== OPENING, agrees, position);
    if (move === OPENING || !this.replays) return;
    const { when, replies } = actionOf(job.rules, move);
    if (!when || replies !== undefined) return;
    // That ran the move after every `when`. A search runs it straight after its own, which shows what that leaves behind.
    const agreesAfterOwnTest = (slow: Sampler, other: SamplerJob): boolean => {
      const state = slow.copy();
      when(state, moveWithId(job.rules, state, move).item);
      return agrees(slow, other);
    };
    this.check(false, agreesAfterOwnTest, position);
  }

  /** Has the checker rerun something in the current state, on a sampler of its own with the same dice. */
  private check(isChoice: boolean, agrees: (slow: Sampler, job: SamplerJob) => boolean, position: number): void {
    const { rules } = this.job;
    const random = this.job.random.copy();
    const job = sideJob(this.job, new SampledTurn(rules, random));
    const { here } = job;
    const rerun: Rerun = (prepare) => {
      const slow = interpretedSampler(job, prepare);
      random.position = position;
      slow.load();
      return agrees(slow, job);
    };
    const check = (): void => {
      try {
        if (isChoice) this.checker.check(() => this.stateAt(here), rerun);
        else
          asFinding(() => {
            if (!repeats(rerun, rules.opaque)) throw new AuditError(UNREPEATABLE);
          });
      } catch (error) {
        throw this.placed(error, here);
      }
    };
    if (this.replays) this.replays.run(check);
    else check();
  }

  private stateAt(key: Int32Array): State {
    return this.job.codec.decode(key, 0);
  }
}

function offerOn({ mover, moves }: SamplerJob, count: number): string {
  return `${mover} ${moves.slice(0, count)}`;
}

function outcomeOn({ rules, cost, gain, next }: SamplerJob, ending: number): string {
  if (ending === REJECTED) return 'rejected';
  return `${ending} ${cost} ${rules.stakes.countsGain ? gain : 0} ${ending === 0 ? next : ''}`;
}
