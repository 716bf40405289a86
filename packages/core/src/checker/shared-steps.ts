import { nameOfStep } from '../spec/blame';
import { AuditError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { type Line, offeredMoves, type Pausing, runSteps } from '../spec/interpreter';
import { outcomeText } from '../spec/opaque-fields';
import { largePausesOf, type Pause } from '../spec/pauses';
import { Purpose, RandomStream } from '../spec/random-stream';
import type { Rules } from '../spec/rules';
import { SampledTurn } from '../spec/sampled-turn';

/** How many turns are played in each state that is checked. */
const TURNS = 6;

/** A turn, and the number of its stream of dice. */
interface SeededTurn extends Line {
  readonly dice: number;
}

/**
 * A search that merges lines of play runs other moves between two steps of a turn. This plays some whole turns twice,
 * with and without such an interruption. They differ if the steps share anything outside the state.
 */
export class SharedSteps {
  private turns = 0;
  /** Interrupts the next turn. It has other dice, and mostly another move or state. */
  private last: SeededTurn | undefined = undefined;

  constructor(
    private readonly rules: Rules,
    private readonly pauses: readonly Pause[] = largePausesOf(rules),
  ) {}

  check(stateOf: () => State): void {
    const { rules, pauses } = this;
    if (pauses.length === 0) return;
    const state = stateOf();
    const moves = offeredMoves(rules, state);
    for (let tried = 0; tried < TURNS && moves.length > 0; tried++) {
      const dice = this.turns++;
      const turn = { state, move: moves[dice % moves.length], dice };
      const other = this.last ?? turn;
      const whole = this.play(turn);
      const guilty = pauses.find(({ action, at }) => {
        const interrupt: Pausing = (next) => {
          if (next === at) this.play(other);
          return false;
        };
        return (!action || action === turn.move.action) && this.play(turn, interrupt) !== whole;
      });
      this.last = turn;
      if (!guilty) continue;
      throw new AuditError(
        `${nameOfStep(rules, turn.move.action, guilty.at)} depends on something outside the state, such as a variable that an earlier step sets. A search runs steps apart, so rules must be pure. Keep it in a field, or make the two steps one.`,
      );
    }
  }

  private play(turn: SeededTurn, pausing?: Pausing): string {
    const dice = new SampledTurn(this.rules, new RandomStream().start(0, Purpose.profiling, turn.dice));
    return outcomeText(runSteps(this.rules, turn, dice, pausing), this.rules.opaque);
  }
}
