import { interpretedSampler } from '../../compile/interpreted-sampler';
import type { Board, Sampler } from '../../compile/sampler';
import { RuleError, TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { offeredMoves, runSteps } from '../../spec/interpreter';
import { Luck, Purpose } from '../../spec/luck';
import type { MoveRef } from '../../spec/moves';
import { lookoutPeriodOf } from '../../spec/plain-records';
import { inspectState, readersBehave } from '../../spec/purity';
import { SampledTurn } from '../../spec/sampled-turn';
import { refusingSlips, slips, throwIfSlips, watched } from '../../spec/watch';
import { SamplerLookout } from './lookout';

const NO_HINTS = { bound: false, canonical: false };
/** The most moves that a spot check tries. */
const BREADTH = 8;
/** Moves after which a rule has returned an object, that are played again to see whether it is a new state. */
const REVIEWS = 64;

/** Watches the rules while games are played on a sampler, and has the interpreter explain what goes wrong in them. */
export class Referee {
  private readonly slow: Sampler;
  private readonly lookout: SamplerLookout | undefined;
  private states = 0;
  private nextCheck = 0;
  private slipsSeen = slips.count;
  private reviews = 0;

  constructor(private readonly board: Board & { readonly luck: Luck }) {
    this.slow = interpretedSampler(board);
    const period = lookoutPeriodOf(board.rules);
    this.lookout = period < Infinity ? new SamplerLookout(board, period) : undefined;
  }

  /** Call in each state. It inspects every one at first, and then fewer and fewer. */
  spotCheck(): void {
    if (this.nextCheck-- > 0) return;
    this.nextCheck = Math.min(this.states, 2 ** 22);
    this.states += this.nextCheck + 1;
    this.inspect();
  }

  /** Call before each move. */
  lookOut(move: number): void {
    try {
      this.lookout?.follow(move);
    } catch (error) {
      throw this.placed(error);
    }
  }

  /** Call after moves that it has not seen. */
  missed(moves: number): void {
    this.lookout?.rota.passes(moves);
  }

  /** Whether it has reviewed enough moves that returned an object. */
  get isSatisfied(): boolean {
    return this.reviews >= REVIEWS;
  }

  hasDoubts(): boolean {
    return slips.count !== this.slipsSeen;
  }

  /** Plays the last move again. Its dice began at `position`. */
  review(move: number, position: number): void {
    if (this.reviews++ < REVIEWS && this.board.turn.paired === undefined) {
      this.board.luck.position = position;
      this.interpret((slow) => slow.play(move, true));
    }
    this.slipsSeen = slips.count;
  }

  /** Does something in the state in hand, the slow way. */
  interpret<T>(work: (slow: Sampler) => T): T {
    try {
      this.slow.load();
      return refusingSlips(() => work(this.slow));
    } catch (error) {
      throw this.placed(error);
    }
  }

  /** A sampler knows only that something failed. The interpreter does the same again, and throws the words. */
  explain(error: unknown, repeat: (slow: Sampler) => unknown): unknown {
    const { luck, turn } = this.board;
    const { position } = luck;
    try {
      // A misspelt field is the better explanation of a NaN.
      const slow = interpretedSampler(this.board, watched);
      slow.load();
      throwIfSlips(() => repeat(slow));
    } catch (slip) {
      throw this.placed(slip);
    }
    luck.position = position;
    turn.paired?.repeatRun();
    this.interpret(repeat);
    this.inspect();
    return this.placed(
      new TurnwiseError(`A rule failed once (${error}) and not when run again, but rules must be pure.`),
    );
  }

  explainMove(error: unknown, move: number, position: number): unknown {
    this.board.luck.position = position;
    this.board.turn.paired?.repeatRun();
    return this.explain(error, (slow) => slow.play(move, true));
  }

  /** Adds the state in hand to an error about it. */
  placed(error: unknown): unknown {
    if (!(error instanceof TurnwiseError)) return error;
    const fault = error instanceof RuleError ? error : new RuleError(error.message, undefined);
    return fault.site ? fault : fault.at({ state: this.board.codec.decode(this.board.here, 0) });
  }

  /** Runs a few moves twice with the same dice. They are sampled, because a move may have too many outcomes to list. */
  private inspect(): void {
    const { rules } = this.board;
    this.interpret((slow) => {
      const state = slow.copy();
      const offers = offeredMoves(rules, state);
      const stride = Math.ceil(offers.length / BREADTH);
      const tried = offers.filter((_, at) => at % stride === 0);
      const [first, second] = [0, 1].map(() => tried.map((move) => this.run(state, move)).join());
      if (first === second && readersBehave(rules, slow.copy(), NO_HINTS)) return;
      inspectState(rules, state, NO_HINTS, BREADTH);
      throw new TurnwiseError('A rule gave two results for one state, but rules must be pure.');
    });
  }

  private run(state: State, move: MoveRef): string {
    const { rules } = this.board;
    const turn = new SampledTurn(rules, new Luck().start(0, Purpose.survey, this.states));
    return JSON.stringify(runSteps(rules, { state, move }, turn));
  }
}
