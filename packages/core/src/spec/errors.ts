import { distance } from 'fastest-levenshtein';
import type { Hint } from './game-spec';
import { showValue } from './show';

/** A mistake in a game, its parameters or the options. The message says what to change. */
export class TurnwiseError extends Error {
  /** The kind of error, for `catch` blocks that cannot use `instanceof`. */
  override name = 'TurnwiseError';
}

/** Passes through a rule without being its fault, as a limit does that `relaxed` meets. */
export class Interruption {}

/** A name or a path that leads nowhere, as opposed to a bad value. */
export class NameError extends TurnwiseError {}

/** A move or a die has too many outcomes to list. It can still be sampled. */
export class TooManyOutcomes extends TurnwiseError {}

/** Where a rule went wrong. */
export interface RuleSite {
  /** The state in which the rule ran. */
  readonly state: unknown;
  /** The labels of the moves that led there from the start, where they are known. */
  readonly moves?: readonly string[];
}

const MOVES_SHOWN = 40;

/** A rule threw, was impure, or left a value that does not fit its field. `cause` is what the rule threw, if it did. */
export class RuleError extends TurnwiseError {
  /** The kind of error, for `catch` blocks that cannot use `instanceof`. */
  override name = 'RuleError';

  constructor(
    /** What went wrong, without the place. */
    readonly problem: string,
    /** The state, and the way to it. */
    readonly site: RuleSite | undefined,
    options?: ErrorOptions,
  ) {
    super(problem + (site ? showSite(site) : ''), options);
  }

  /** The same error, placed. */
  at(site: RuleSite): RuleError {
    return new RuleError(this.problem, site, this.cause === undefined ? undefined : { cause: this.cause });
  }
}

/** The audit found a false hint, or a rule that could make an answer wrong. */
export class AuditError extends RuleError {
  /** The kind of error, for `catch` blocks that cannot use `instanceof`. */
  override name = 'AuditError';

  constructor(
    problem: string,
    /** The false hints, or the suspects if the audit cannot tell them apart. Empty if a rule is at fault. */
    readonly hints: readonly Hint[] = [],
    site?: RuleSite,
  ) {
    super(problem, site);
  }

  /** The same error, placed. */
  override at(site: RuleSite): AuditError {
    return new AuditError(this.problem, this.hints, site);
  }
}

function showSite({ state, moves }: RuleSite): string {
  return `\n  In state: ${showValue(state)}${moves ? `\n  Moves: ${showMoves(moves)}` : ''}`;
}

export function showMoves(moves: readonly string[]): string {
  if (moves.length === 0) return 'none, this is the start';
  if (moves.length <= MOVES_SHOWN) return moves.join(', ');
  const half = MOVES_SHOWN / 2;
  return [...moves.slice(0, half), `… ${moves.length - MOVES_SHOWN} more …`, ...moves.slice(-half)].join(', ');
}

/** The error for a name that is not among the valid ones. It suggests the nearest, and lists them all. */
export function unknownName(what: string, name: string, valid: readonly string[]): TurnwiseError {
  const nearest = nearestName(name, valid);
  const guess = nearest === undefined ? '' : ` Did you mean ${nearest}?`;
  const choices = valid.length > 0 ? `Use one of: ${valid.join(', ')}.` : 'There are none.';
  return new NameError(`Unknown ${what} ${showValue(name)}.${guess} ${choices}`);
}

/** The valid name of which `name` may be a misspelling, if there is one. */
export function nearestName(name: string, valid: readonly string[]): string | undefined {
  const plain = (text: string) => text.toLowerCase().replace(/[-_ ]/g, '');
  const sorted = (text: string) => [...text].sort().join('');
  const typed = plain(name);
  let nearest: string | undefined;
  let least = Math.floor(typed.length / 3) + 1;
  for (const candidate of valid) {
    const meant = plain(candidate);
    // Swapped letters are one typing mistake, where the edit distance counts two.
    const slips = Math.min(distance(typed, meant), sorted(typed) === sorted(meant) ? 1 : Infinity);
    if (slips < least) [nearest, least] = [candidate, slips];
  }
  return nearest;
}

/** The error for a total that a double can no longer hold exactly. */
export function inexactTotal(): TurnwiseError {
  return new TurnwiseError('A total passed 2^53, where whole numbers stop being exact. Count in larger units.');
}

/** The error for a loop of these actions, in a game with no opponent. */
export function gainingLoop(actions: readonly string[]): TurnwiseError {
  const names = [...new Set(actions)].join(', ');
  return new TurnwiseError(
    `A loop of ${names} gains without limit, so no score is the highest. Count the turns in the state, and end the game.`,
  );
}
