import { moveWithId } from '../../compile/interpreted-sampler';
import { actionOf, itemIndexOf } from '../../compile/tags';
import type { MoveFacts } from '../../play/match-move';
import { labelOf } from '../../spec/moves';
import type { Arena } from './arena';

/** The most names to remember for one action. */
const MOST_NAMES = 4096;

/** The labels of the moves in an arena's state. Each is worked out once, unless it is built from an object. */
export class Labels implements MoveFacts<number> {
  /** By move, its label if that cannot change with the state, and otherwise false. */
  private readonly fixed: (string | false)[] = [];
  /** By action, and then by all on which the label depends. */
  private readonly byName: Map<unknown, string>[];
  private readonly actionNames: ReadonlySet<unknown>;

  constructor(private readonly arena: Arena) {
    this.actionNames = new Set(arena.rules.actions.map(({ name }) => name));
    this.byName = arena.rules.actions.map(() => new Map());
  }

  /** Whether a move has one label in every state. Call it after `labelOf`. */
  isFixed(move: number): boolean {
    return typeof this.fixed[move] === 'string';
  }

  /** A short cut for `matchMove`: the first move on offer with this fixed label, unless an action has that name. */
  knownMove(label: unknown): number | undefined {
    const { moves, count } = this.arena;
    for (let at = 0; at < count && this.isFixed(moves[at]); at++) {
      if (this.fixed[moves[at]] === label) return this.actionNames.has(label) ? undefined : moves[at];
    }
  }

  actionOf(move: number): string {
    return actionOf(this.arena.rules, move).name;
  }

  indexOf(move: number): number {
    return itemIndexOf(this.arena.rules, move);
  }

  labelOf(move: number): string {
    this.fixed[move] ??= this.fixedLabelOf(move);
    return this.fixed[move] === false ? this.labelNow(move) : this.fixed[move];
  }

  private fixedLabelOf(move: number): string | false {
    const { rules } = this.arena;
    if (typeof actionOf(rules, move).items === 'function') return false;
    let readsState = false;
    const notice = {
      get: () => {
        readsState = true;
        return undefined;
      },
    };
    // A label that never looks at one state looks at none. Every use of a proxy asks its handler for a trap.
    const state = new Proxy(this.arena.state(), new Proxy({}, notice));
    const label = labelOf(moveWithId(rules, state, move), state);
    return readsState ? false : label;
  }

  private labelNow(move: number): string {
    const raw = this.arena.nameOf(move);
    const isWritten = typeof actionOf(this.arena.rules, move).label === 'function';
    if (isWritten) return String(raw);
    const name = (raw as { name?: unknown } | null | undefined)?.name ?? raw;
    const names = this.byName[move % this.byName.length];
    const label = names.get(name) ?? this.spell(move);
    if (typeof name !== 'object' && names.size < MOST_NAMES) names.set(name, label);
    return label;
  }

  itemOf(move: number): unknown {
    return moveWithId(this.arena.rules, this.arena.state(), move).item;
  }

  private spell(move: number): string {
    const state = this.arena.state();
    return labelOf(moveWithId(this.arena.rules, state, move), state);
  }
}
