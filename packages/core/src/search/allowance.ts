// What the audit may spend. Each solve has an allowance of its own, unless its caller shares one out.
import { nextSample } from '../checker/schedule';
import type { Codec } from '../compile/codec';
import { RETURNED_OBJECT } from '../compile/successor-generator';
import { refuse } from '../spec/validate';

/** So many moves of a game with few fields are all checked. */
const CHECKED_WHOLE = 2 ** 10;
/** In the work of `Clock`: enough to solve tens of thousands of states again, and to test the hints in a few thousand. */
export const FOR_HINTS = 2 ** 19;
/** Most of an audit's time goes in compiling code that the search had no need of. A light one stops short of that. */
const LIGHT = 1 / 256;
/** The part of a search's own work that it adds for the hints. */
export const SHARE_FOR_HINTS = { small: 0.01, large: 0.04 };
/** A step may return an object by accident, as `(s) => s.party.pop()` does. That is looked into only so often. */
const MOST_DOUBTS = 4;

/** The interpreter runs a move in the time that the fast path takes for this many. */
export const INTERPRETED_MOVE = 32;
/** The same for unpacking a state and asking it one question. */
export const INTERPRETED_STATE = 8;

/** The work in one move of a game, where that of a game with few fields is 1. */
export function priceOfMove({ digits }: Codec): number {
  return 1 + (digits.length >> 4);
}

/** The same for the checker, which copies every field for every outcome. */
export function priceOfCheck({ digits }: Codec): number {
  return 1 + (digits.length >> 2);
}

/** One audit for a run of solves of the same rules. Make it with {@link sharedAudit}. */
export interface SharedAudit {
  /** Whether it is the light audit. */
  readonly isLight: boolean;
}

type AuditOption = boolean | 'light' | SharedAudit;

export class Allowance implements SharedAudit {
  hints: number;
  /** The bits of `Transitions.used` that no search has set yet. The moves that first set one are always checked. */
  unused = -1;
  /** The work in all moves so far, and the amount at which the next check is due. */
  private moves = 0;
  private nextCheck = 0;
  private doubts = 0;
  private hasFinding = false;

  private readonly whole: number;

  constructor(readonly isLight: boolean) {
    this.whole = CHECKED_WHOLE * (isLight ? LIGHT : 1);
    this.hints = FOR_HINTS * (isLight ? LIGHT : 1);
  }

  /** Call as a search starts. Rules that were found at fault get a new allowance each time, so trying again never passes. */
  open(): this {
    return this.hasFinding ? Object.assign(this, new Allowance(false), { hasFinding: true }) : this;
  }

  get isFresh(): boolean {
    return this.moves === 0;
  }

  /** Counts a batch of moves if no check is due among them, and returns whether that is so. */
  skips(work: number): boolean {
    if (this.moves + work > this.nextCheck) return false;
    this.moves += work;
    return true;
  }

  /** Counts the moves of one state, and returns whether to check them. */
  takes(work: number): boolean {
    const isDue = this.moves >= this.nextCheck;
    if (isDue) this.nextCheck = nextSample(this.moves, this.whole, work);
    this.moves += work;
    return isDue;
  }

  noteUse(used: number): void {
    const isDoubted = (used & RETURNED_OBJECT) !== 0 && ++this.doubts < MOST_DOUBTS;
    this.unused &= ~(isDoubted ? used & ~RETURNED_OBJECT : used);
  }

  distrust(): void {
    this.hasFinding = true;
  }
}

/**
 * Makes one audit for many small solves of the same rules, which then pay for it once. Pass it to each as the option
 * `audit`. The first solves are audited whole and the later ones only sampled, so a mistake in those may pass.
 *
 * @param level `'light'` gives it 1/256 of the usual allowance.
 * @example
 * const audit = sharedAudit();
 * for (let run = 0; run < 1000; run++) solve(spec, { audit });
 */
export function sharedAudit(level?: 'light'): SharedAudit {
  if (level !== undefined && level !== 'light') refuse('The level of sharedAudit', level, "'light', or left out");
  return new Allowance(level === 'light');
}

/** The option `audit` for each of a run of solves, given the one for the whole run. */
export function auditOfRun(audit: AuditOption | undefined): AuditOption {
  return audit === undefined || audit === true || audit === 'light' ? new Allowance(audit === 'light') : audit;
}

/** The allowance that the option `audit` stands for. */
export function allowanceFor(option: AuditOption | undefined): Allowance | undefined {
  const audit = auditOfRun(option);
  return audit instanceof Allowance ? audit : undefined;
}
