import { moveWithId } from '../../compile/interpreted-sampler';
import { actionOf } from '../../compile/tags';
import { labelOf } from '../../spec/interpreter';
import type { MoveFacts } from '../match-move';
import type { Arena } from './arena';

/** The most names to remember for one action. */
const MOST_NAMES = 4096;

/** The labels of the moves in an arena's state. Each is worked out once, unless it is built from an object. */
export class Labels implements MoveFacts {
  /** By move, the labels that cannot change with the state. */
  private readonly fixed: (string | undefined)[] = [];
  /** By action, and then by all on which the label depends. */
  private readonly byName: Map<unknown, string>[];

  constructor(private readonly arena: Arena) {
    this.byName = arena.rules.actions.map(() => new Map());
  }

  isFixed(move: number): boolean {
    const { items, label } = actionOf(this.arena.rules, move);
    return typeof items !== 'function' && typeof label !== 'function';
  }

  labelOf(move: number): string {
    const known = this.fixed[move];
    if (known !== undefined) return known;
    if (this.isFixed(move)) {
      this.fixed[move] = this.spell(move);
      return this.fixed[move];
    }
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
