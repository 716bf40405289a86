// Where lines of play are worth merging: before a step that has many outcomes. A few short random games find those
// steps. Any answer is safe, because merging changes no result.
import type { State } from './game-spec';
import { Luck } from './luck';
import { TurnRecorder } from './recorder';
import type { ActionRule, Items, Rules } from './rules';

/** A place between two steps of a move. */
export interface Pause {
  /** Undefined before a step that every move shares. */
  readonly action: ActionRule | undefined;
  /** The step that follows, numbered as by `stepAt`. */
  readonly at: number;
}

/** Storing a state costs about as much as five outcomes. */
const MANY_OUTCOMES = 12;
const GAMES = 12;
const MOVES = 300;

const found = new WeakMap<Rules, readonly Pause[]>();

/** The places at which the lines of this game merge. */
export function pausesOf(rules: Rules): readonly Pause[] {
  if (!rules.chance) return NONE;
  const pauses = found.get(rules) ?? findPauses(rules);
  found.set(rules, pauses);
  return pauses;
}

const NONE: readonly Pause[] = [];

function findPauses(rules: Rules): Pause[] {
  const pauses: Pause[] = [];
  if (rules.steps.length === 0 && rules.actions.every(({ steps }) => steps.length === 1)) return pauses;
  const breadths = new Survey(rules).run();
  /** Walks back from the end of the move, counting the outcomes up to the next pause. */
  const place = (action: ActionRule | undefined, first: number, last: number, rest: number): number => {
    for (let at = last; at >= first; at--) {
      // A step that its author set apart, and that the survey never met, is taken to roll.
      const breadth = breadths.get(rules.stepAt(action, at)) ?? (action ? MANY_OUTCOMES : 1);
      rest *= breadth;
      if (breadth === 1 || rest < MANY_OUTCOMES) continue;
      pauses.push({ action, at });
      rest = 1;
    }
    return rest;
  };
  const shared = place(undefined, 0, rules.steps.length - 1, 1);
  for (const action of rules.actions) place(action, 1 - action.steps.length, -1, shared);
  return pauses;
}

/** Plays at random, with no checks: a rule that goes wrong only ends its game, and the search will report it. */
class Survey {
  /** The most outcomes that each step has shown. */
  private readonly breadths = new Map<unknown, number>();
  private readonly luck = new Luck();
  private readonly turn: TurnRecorder;
  private moves = 0;

  constructor(private readonly rules: Rules) {
    this.turn = new TurnRecorder(rules, this.luck);
  }

  run(): Map<unknown, number> {
    for (let game = 0; game < GAMES && this.moves < MOVES; game++) {
      try {
        this.playGame(Math.min(MOVES, this.moves + MOVES / 3));
      } catch {}
    }
    return this.breadths;
  }

  private playGame(lastMove: number): void {
    const { actions, spec, firstOpeningStep } = this.rules;
    const state: State = JSON.parse(JSON.stringify(spec.start));
    let goesOn = this.playSteps(state, undefined, firstOpeningStep, []);
    for (let tries = 0; goesOn && this.moves < lastMove && tries < 8 * actions.length + 32; tries++) {
      const action = actions[this.luck.below(actions.length)];
      const lists = [action.items, action.replies].flatMap((items) =>
        items === undefined ? [] : [typeof items === 'function' ? items(state) : items],
      );
      if (lists.some((list) => countOf(list) === 0)) continue;
      const items = lists.map((list) => this.anyOf(list));
      if (action.when && !action.when(state, ...items)) continue;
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
