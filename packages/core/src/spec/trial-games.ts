import type { State } from './game-spec';
import { Luck } from './luck';
import { TurnRecorder } from './recorder';
import type { ActionRule, Items, Rules } from './rules';

const GAMES = 12;
const MOVES = 300;
const LONGEST_GAME = 100;

/** A few games, played at random and with no checks: a rule that goes wrong ends its game, and a search will report it. */
export class TrialGames {
  /** The most outcomes that each step has shown. */
  readonly breadths = new Map<unknown, number>();
  /** How the games ended. Pure rules give the same text every time. */
  record = '';
  private readonly luck = new Luck();
  private readonly turn: TurnRecorder;
  private moves = 0;
  private gained = 0;

  constructor(private readonly rules: Rules) {
    this.turn = new TurnRecorder(rules, this.luck);
    const start = JSON.stringify(rules.spec.start);
    for (let game = 0; game < GAMES && this.moves < MOVES; game++) {
      try {
        const state: State = JSON.parse(start);
        this.playGame(state, Math.min(MOVES, this.moves + LONGEST_GAME));
        this.record += JSON.stringify([this.moves, this.gained, state]);
      } catch {
        this.record += 'failed';
      }
    }
  }

  private playGame(state: State, lastMove: number): void {
    const { actions, firstOpeningStep } = this.rules;
    let goesOn = this.playSteps(state, undefined, firstOpeningStep, []);
    for (let tries = 0; goesOn && this.moves < lastMove && tries < 8 * actions.length + 32; tries++) {
      const action = actions[this.luck.below(actions.length)];
      const isVersus = action.replies !== undefined;
      if (isVersus && action.when && !action.when(state)) continue;
      const lists = [action.items, action.replies].flatMap((items) =>
        items === undefined ? [] : [typeof items === 'function' ? items(state) : items],
      );
      if (lists.some((list) => countOf(list) === 0)) continue;
      const items = lists.map((list) => this.anyOf(list));
      if (!isVersus && action.when && !action.when(state, ...items)) continue;
      tries = 0;
      this.moves++;
      goesOn = this.playSteps(state, action, -action.steps.length, items);
    }
  }

  /** Returns whether the game goes on. It does so after a rejection, with whatever that left. */
  private playSteps(state: State, action: ActionRule | undefined, first: number, items: unknown[]): boolean {
    const { rules, turn, breadths } = this;
    const { spec } = rules;
    for (let at = first; at < rules.steps.length; at++) {
      const step = rules.stepAt(action, at);
      turn.reset();
      step(state, ...(at < 0 ? items : []), turn);
      if (turn.rejected) break;
      this.gained += turn.gained;
      breadths.set(step, Math.max(breadths.get(step) ?? 1, turn.breadth()));
      if (spec.won?.(state) || spec.lost?.(state) || spec.ended?.(state)) return false;
    }
    return true;
  }

  private anyOf(list: Items): unknown {
    const index = this.luck.below(countOf(list));
    return typeof list === 'number' ? index : list[index];
  }
}

function countOf(list: Items): number {
  return typeof list === 'number' ? list : list.length;
}
