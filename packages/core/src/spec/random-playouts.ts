import { asStored, copyState, endingOf, holds } from './ask';
import type { State } from './game-spec';
import { runSteps, type StepsResult } from './interpreter';
import { describeMisfit } from './misfit';
import type { MoveRef } from './moves';
import { comparable, stateText } from './opaque-fields';
import { RandomStream } from './random-stream';
import { TurnRecorder } from './recorder';
import type { Items, Rules } from './rules';

const GAMES = 12;
const MOST_MOVES = 300;
const FEWEST_MOVES = 12;
/** Each move copies the state, so a large state gets fewer: about this many characters of JSON in all. */
const MOST_COPIED = 150_000;

/** A few games, played at random by the interpreter. A rule that goes wrong ends its game, and a search will report it. */
export class RandomPlayouts {
  /** The most outcomes that each step has shown. */
  readonly breadths = new Map<unknown, number>();
  /** How the games ended. Pure rules give the same text every time. */
  record = '';
  /** Where each move led. */
  readonly runs: StepsResult[] = [];
  private readonly random = new RandomStream();
  private readonly turn: TurnRecorder;
  private moves = 0;
  private gained = 0;

  constructor(private readonly rules: Rules) {
    this.turn = new TurnRecorder(rules, this.random);
    if (describeMisfit(rules.state, rules.start)) return;
    const moves = Math.min(
      MOST_MOVES,
      Math.max(FEWEST_MOVES, MOST_COPIED / stateText(rules.start, rules.opaque).length),
    );
    for (let game = 0; game < GAMES && this.moves < moves; game++) {
      try {
        const state = this.playGame(Math.min(moves, this.moves + moves / 3));
        this.record += JSON.stringify([this.moves, this.gained, state && comparable(state, rules.opaque)]);
      } catch {
        this.record += 'failed';
      }
    }
  }

  /** Returns the last state. */
  private playGame(lastMove: number): State | undefined {
    const { rules } = this;
    const start = asStored(rules, copyState(rules.start, rules.opaque));
    let run = endingOf(rules, start) ? undefined : this.play(start, undefined);
    for (let tries = 0; run && !run.ending && this.moves < lastMove && tries < 8 * rules.actions.length + 32; tries++) {
      const move = this.anyMove(run.state);
      if (!move) continue;
      tries = 0;
      this.moves++;
      run = this.play(run.state, move) ?? run;
    }
    return run?.state;
  }

  /** A random move, if it is on offer. To list all offers would take a call of `when` for every item. */
  private anyMove(state: State): MoveRef | undefined {
    const { random } = this;
    const action = this.rules.actions[random.below(this.rules.actions.length)];
    const isVersus = action.replies !== undefined;
    if (isVersus && action.when && !holds(action.when(state))) return undefined;
    const items: unknown[] = [];
    let index = 0;
    for (const given of [action.items, action.replies]) {
      if (given === undefined) continue;
      const list: Items = typeof given === 'function' ? given(state) : given;
      const count = typeof list === 'number' ? list : list.length;
      if (!(count > 0)) return undefined;
      const position = random.below(count);
      items.push(typeof list === 'number' ? position : list[position]);
      index = index * count + position;
    }
    if (!isVersus && action.when && !holds(action.when(state, ...items))) return undefined;
    return { action, index, item: isVersus ? items : items[0] };
  }

  /** Plays a move, or the opening, and notes the breadth of each step. Undefined if it rejects itself. */
  private play(state: State, move: MoveRef | undefined): StepsResult | undefined {
    const { rules, turn } = this;
    let current = move ? -move.action.steps.length : rules.firstOpeningStep;
    turn.reset();
    const run = runSteps(rules, { state, move }, turn, (next) => {
      this.noteStep(rules.stepAt(move?.action, current));
      current = next;
      return false;
    });
    if (!run) return undefined;
    this.noteStep(rules.stepAt(move?.action, current));
    this.runs.push(run);
    return run;
  }

  private noteStep(step: unknown): void {
    const { turn, breadths } = this;
    breadths.set(step, Math.max(breadths.get(step) ?? 1, turn.breadth()));
    this.gained += turn.gained;
    turn.reset();
  }
}
