import { isOpponentTurn } from '../spec/ask';
import { contentsOf, sameContents } from '../spec/contents';
import { AuditError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { offeredMoves, runSteps, type StepsResult } from '../spec/interpreter';
import { costOf, type MoveRef } from '../spec/moves';
import { type OpaqueFields, stateText } from '../spec/opaque-fields';
import { Purpose, RandomStream } from '../spec/random-stream';
import type { Rules } from '../spec/rules';
import { SampledTurn } from '../spec/sampled-turn';
import { showValue } from '../spec/show';
import { nextSample } from './schedule';

/** The states that are compared with their representatives have this many moves in all, and then are only sampled. */
const CHECKED_WHOLE = 256;

/** Finds a `key` that leaves out something that matters: a value must play as the one does that stands for it. */
export class OpaqueKeys {
  private moves = 0;
  private nextCheck = 0;

  constructor(
    private readonly rules: Rules,
    private readonly opaque: OpaqueFields,
  ) {}

  /** Tries the states that follow one in which a choice is due. */
  checkAfter(stateOf: () => State): void {
    if (!this.opaque.tables.some(({ key }) => key)) return;
    const state = stateOf();
    const moves = offeredMoves(this.rules, state);
    for (const move of moves) {
      const next = this.play(state, move);
      if (next && !next.ending) this.compare(next.state, moves.length);
    }
  }

  private compare(state: State, work: number): void {
    let pair: string | undefined;
    const stored = this.opaque.map(state, (value, table) => {
      const other = table.representativeOf(value);
      if (table.key && !sameContents(contentsOf(value), contentsOf(other)))
        pair = `The key of ${table.name} is the same for ${showValue(value)} and ${showValue(other)}`;
      return other;
    });
    if (pair === undefined) return;
    const isDue = this.moves >= this.nextCheck;
    if (isDue) this.nextCheck = nextSample(this.moves, CHECKED_WHOLE, work);
    const isFaithful = !isDue || this.behaviourOf(state) === this.behaviourOf(stored);
    this.moves += work;
    if (isFaithful) return;
    throw new AuditError(
      `${pair}, but their moves differ, in order or in effect. Put all that the rules depend on in the key.`,
    );
  }

  private behaviourOf(state: State): string {
    const moves = offeredMoves(this.rules, state).map((move) => {
      const next = this.play(state, move);
      const effect = next && [costOf(move, state), next.gain, next.ending ?? stateText(next.state, this.opaque)];
      return [move.action.name, move.index, effect];
    });
    return JSON.stringify([isOpponentTurn(this.rules, state), moves]);
  }

  private play(state: State, move: MoveRef): StepsResult | undefined {
    const dice = new RandomStream().start(0, Purpose.profiling, this.moves);
    return runSteps(this.rules, { state, move }, new SampledTurn(this.rules, dice));
  }
}
