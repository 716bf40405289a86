// What the audit may spend. Specs with the same rule text share one allowance, so that ten thousand tiny solves pay for
// their audit once. Amounts are in the work of `Clock`.
import type { Codec } from '../compile/codec';

/** Enough to watch a few hundred states, and then each action's first use in a few dozen solves. */
const FOR_RULES = 2 ** 16;
/** Enough to solve tens of thousands of states again, and to test the hints in a few thousand. */
export const FOR_HINTS = 2 ** 19;
/** Most of an audit's time goes in compiling code that the search had no need of. A light one stops short of that. */
const LIGHT = 1 / 256;
/** The part of a search's own work that it adds. */
const SHARE_FOR_RULES = 0.004;
export const SHARE_FOR_HINTS = { small: 0.01, large: 0.04 };

/** The interpreter runs a move in the time that the fast path takes for this many. */
export const INTERPRETED_MOVE = 32;
/** The same for unpacking a state and asking it one question. */
export const INTERPRETED_STATE = 8;

/** The work in one move of a game, where that of a game with few fields is 1. */
export function priceOfMove({ digits }: Codec): number {
  return 1 + (digits.length >> 4);
}

export class Allowance {
  /** For watching rules and replaying plans. It may be overdrawn, because a solve that starts on those finishes them. */
  rules: number;
  hints: number;
  /** The bits of the actions that no search has used yet. Each gets one watch, whatever is left. */
  unused = -1;
  /** How often a search with no allowance has looked into an object that a rule returned. */
  doubts = 0;
  private hasFinding = false;

  /** Small searches add nothing to a light one: a test that comes late makes V8 compile the solver again. */
  constructor(readonly isLight: boolean) {
    this.rules = FOR_RULES * this.size;
    this.hints = FOR_HINTS * this.size;
  }

  private get size(): number {
    return this.isLight ? LIGHT : 1;
  }

  /** Whether there is enough to watch more than each rule's first use. The rest is kept for those, in later solves. */
  get watchesAll(): boolean {
    return this.rules > (FOR_RULES * this.size) / 2;
  }

  /** Call as a search starts. Returns whether there is anything left for its rules. */
  open(): boolean {
    if (!this.hasFinding) this.rules = Math.max(this.rules, -FOR_RULES / 4);
    else [this.rules, this.hints] = [FOR_RULES, FOR_HINTS];
    return this.rules > 0;
  }

  earnForRules(work: number): void {
    if (!this.isLight) this.rules = Math.min(FOR_RULES, this.rules + work * SHARE_FOR_RULES);
  }

  /** Rules that have been found at fault get the whole allowance in every solve, so that trying again never passes. */
  distrust(): void {
    this.hasFinding = true;
  }
}

const allowances = new WeakMap<object, Allowance>();

/** The searches of one shape are all light, or none is. */
export function allowanceOf(shape: object, isLight: boolean): Allowance {
  if (!allowances.has(shape)) allowances.set(shape, new Allowance(isLight));
  return allowances.get(shape) as Allowance;
}
