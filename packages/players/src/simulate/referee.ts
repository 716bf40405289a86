import { AuditError, RuleError, type State, TurnwiseError } from '@turnwise/core';
import {
  actionOf,
  asFinding,
  Checker,
  interpretedSampler,
  type Luck,
  moveWithId,
  nextSample,
  OPENING,
  plain,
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

const NO_HINTS = { bound: false, canonical: false };
/** The most moves of an action, and outcomes of a move, that are tried in looking for a rule at fault. */
const BREADTH = 8;
/** So many moves are all checked, unless `sampleAnew` says otherwise. */
const CHECKED_WHOLE = 512;
/** A step may return an object by accident. That is looked into only so often. */
const MOST_DOUBTS = 64;

type SampledBoard = SamplerJob & { readonly luck: Luck };

/** Picks the sampled moves that go to the checker, and has the interpreter explain what goes wrong on a sampler. */
export class Referee {
  /** While these are set, checks are closer, and each is kept to be run again. */
  replays: Replays | undefined = undefined;
  private readonly checker: Checker;
  private whole = CHECKED_WHOLE;
  private moves = 0;
  private nextCheck = 0;
  /** The bits of `SamplerJob.used` that no checked move has set. */
  private unused = -1;
  private doubts = 0;

  constructor(private readonly board: SampledBoard) {
    this.checker = new Checker(board.rules, NO_HINTS, BREADTH);
  }

  /** Starts the sample again, so that it does not depend on the games before. With 0, only first uses are checked. */
  sampleAnew(whole: number): void {
    this.whole = whole;
    this.moves = 0;
    this.nextCheck = whole > 0 ? 0 : 2 ** 30;
  }

  /** Whether the next move is in the sample. */
  get isDue(): boolean {
    return this.moves >= this.nextCheck;
  }

  /** Call after each move, whose dice began at `position`. */
  follow(move: number, position: number, ending: number): void {
    if (this.moves++ >= this.nextCheck || (this.board.used & this.unused) !== 0) this.checkMove(move, position, ending);
  }

  /** Call after the moves on offer were listed, if `isDue`. */
  checkOffer(count: number): void {
    const expected = offerOn(this.board, count);
    this.check(true, (slow, board) => offerOn(board, slow.offer()) === expected, this.board.luck.position);
  }

  finish(): void {
    this.checker.finish(~this.unused);
  }

  /** Does something in the state in hand, the slow way. */
  interpret<T>(work: (slow: Sampler) => T, prepare = plain): T {
    try {
      const slow = interpretedSampler(this.board, prepare);
      slow.load();
      return refusingRandom(() => work(slow));
    } catch (error) {
      throw this.placed(error);
    }
  }

  /** A sampler knows only that something failed. The interpreter does the same again, and throws the words. */
  explain(error: unknown, repeat: (slow: Sampler) => unknown, position = this.board.luck.position): unknown {
    const { luck, turn } = this.board;
    try {
      repeats((prepare) => {
        luck.position = position;
        turn.paired?.repeatRun();
        this.interpret(repeat, prepare);
        return true;
      });
      this.checker.inspect(() => this.stateAt(this.board.here));
    } catch (fault) {
      return this.placed(fault);
    }
    const problem = `A rule failed once (${error}) and not when run again, but rules must be pure. Key no cache by the state object, which the solver reuses.`;
    return this.placed(new AuditError(problem));
  }

  /** Adds a state to an error about it: by default, the one in hand. */
  placed(error: unknown, key = this.board.here): unknown {
    if (!(error instanceof TurnwiseError)) return error;
    const fault = error instanceof RuleError ? error : new RuleError(error.message, undefined);
    return fault.site ? fault : fault.at({ state: this.stateAt(key) });
  }

  private checkMove(move: number, position: number, ending: number): void {
    const { board } = this;
    // Paired dice cannot be rolled again elsewhere. The next move with the game's own is checked instead.
    if (board.turn.paired !== undefined) return;
    if (this.moves > this.nextCheck) this.nextCheck = nextSample(this.moves - 1, this.whole);
    const isDoubted = (board.used & RETURNED_OBJECT) !== 0 && ++this.doubts < MOST_DOUBTS;
    this.unused &= ~(isDoubted ? board.used & ~RETURNED_OBJECT : board.used);
    const expected = outcomeOn(board, ending);
    const agrees = (slow: Sampler, other: SamplerJob): boolean => outcomeOn(other, slow.play(move)) === expected;
    this.check(move !== OPENING, agrees, position);
    if (move === OPENING || !this.replays) return;
    const { when, replies } = actionOf(board.rules, move);
    if (!when || replies !== undefined) return;
    // That ran the move after every `when`. A search runs it straight after its own, which shows what that leaves behind.
    const agreesAfterOwnTest = (slow: Sampler, other: SamplerJob): boolean => {
      const state = slow.copy();
      when(state, moveWithId(board.rules, state, move).item);
      return agrees(slow, other);
    };
    this.check(false, agreesAfterOwnTest, position);
  }

  /** Has the checker rerun something in the state in hand, on a board of its own with the same dice. */
  private check(isChoice: boolean, agrees: (slow: Sampler, board: SamplerJob) => boolean, position: number): void {
    const { rules, codec } = this.board;
    const here = this.board.here.slice();
    const luck = this.board.luck.copy();
    const results = { next: here.slice(), moves: [], mover: 0, cost: 0, gain: 0, used: 0, holdsNext: false };
    const board: SamplerJob = { rules, codec, here, turn: new SampledTurn(rules, luck), ...results };
    const rerun: Rerun = (prepare) => {
      const slow = interpretedSampler(board, prepare);
      luck.position = position;
      slow.load();
      return agrees(slow, board);
    };
    const check = (): void => {
      try {
        if (isChoice) this.checker.check(() => this.stateAt(here), rerun);
        else
          asFinding(() => {
            if (!repeats(rerun)) throw new AuditError(UNREPEATABLE);
          });
      } catch (error) {
        throw this.placed(error, here);
      }
    };
    if (this.replays) this.replays.run(check);
    else check();
  }

  private stateAt(key: Int32Array): State {
    return this.board.codec.decode(key, 0);
  }
}

function offerOn({ mover, moves }: SamplerJob, count: number): string {
  return `${mover} ${moves.slice(0, count)}`;
}

function outcomeOn({ rules, cost, gain, next }: SamplerJob, ending: number): string {
  if (ending === REJECTED) return 'rejected';
  return `${ending} ${cost} ${rules.stakes.countsGain ? gain : 0} ${ending === 0 ? next : ''}`;
}
