import type { State } from '@turnwise/core';
import { actionOf, itemIndexOf, itemsOf, labelOf, matchMove, moveWithId } from '@turnwise/core/internal';
import type { Environment } from './environment';

/** The most names to remember for one action. */
const MOST_NAMES = 4096;

/** The labels of the moves in the environment's state. Each is worked out once, unless it is built from an object. */
export class Labels {
  /** By move, its label if that cannot change with the state, and otherwise false. */
  private readonly fixed: (string | false)[] = [];
  /** By action, and then by all on which the label depends. */
  private readonly byName: Map<unknown, string>[];
  private readonly actionNames: ReadonlySet<unknown>;

  constructor(private readonly env: Environment) {
    this.actionNames = new Set(env.rules.actions.map(({ name }) => name));
    this.byName = env.rules.actions.map(() => new Map());
  }

  /** Whether a move has one label in every state. Call it after `labelOf`. */
  isFixed(move: number): boolean {
    return typeof this.fixed[move] === 'string';
  }

  /**
   * The move on offer that an answer names. `shown` is the object that the strategy saw, of which an item may be a
   * part.
   */
  match(answer: unknown, shown: State): number | undefined {
    const { rules, moves, count } = this.env;
    return (
      this.knownMove(answer) ??
      matchMove(
        moves,
        answer,
        {
          actionOf: (move) => actionOf(rules, move).name,
          indexOf: (move) => itemIndexOf(rules, move),
          labelOf: (move) => this.labelOf(move),
          itemsOf: (move) => itemsOf(actionOf(rules, move), shown),
        },
        count,
      )
    );
  }

  /** A short cut for `matchMove`: the first move on offer with this fixed label, unless an action has that name. */
  private knownMove(label: unknown): number | undefined {
    const { moves, count } = this.env;
    for (let at = 0; at < count && this.isFixed(moves[at]); at++) {
      if (this.fixed[moves[at]] === label) return this.actionNames.has(label) ? undefined : moves[at];
    }
  }

  labelOf(move: number): string {
    this.fixed[move] ??= this.fixedLabelOf(move);
    return this.fixed[move] === false ? this.labelNow(move) : this.fixed[move];
  }

  private fixedLabelOf(move: number): string | false {
    const { rules } = this.env;
    if (typeof actionOf(rules, move).items === 'function') return false;
    let readsState = false;
    const notice = {
      get: () => {
        readsState = true;
        return undefined;
      },
    };
    // A label that does not read this state reads no state. Every use of a proxy asks its handler for a trap.
    const state = new Proxy(this.env.state(), new Proxy({}, notice));
    const label = labelOf(moveWithId(rules, state, move), state);
    return readsState ? false : label;
  }

  private labelNow(move: number): string {
    const raw = this.env.nameOf(move);
    const isWritten = typeof actionOf(this.env.rules, move).label === 'function';
    if (isWritten) return String(raw);
    const name = (raw as { name?: unknown } | null | undefined)?.name ?? raw;
    const names = this.byName[move % this.byName.length];
    const label = names.get(name) ?? this.spell(move);
    if (typeof name !== 'object' && names.size < MOST_NAMES) names.set(name, label);
    return label;
  }

  private spell(move: number): string {
    const state = this.env.state();
    return labelOf(moveWithId(this.env.rules, state, move), state);
  }
}
