import { showValue } from './show';

/** A mistake in a game, its parameters or the options. The message says what to change. */
export class TurnwiseError extends Error {
  /** The kind of error, for `catch` blocks that cannot use `instanceof`. */
  override name = 'TurnwiseError';
}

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

function showSite({ state, moves }: RuleSite): string {
  return `\n  In state: ${showValue(state)}${moves ? `\n  Moves: ${showMoves(moves)}` : ''}`;
}

function showMoves(moves: readonly string[]): string {
  if (moves.length === 0) return 'none, this is the start';
  if (moves.length <= MOVES_SHOWN) return moves.join(', ');
  const half = MOVES_SHOWN / 2;
  return [...moves.slice(0, half), `… ${moves.length - MOVES_SHOWN} more …`, ...moves.slice(-half)].join(', ');
}

/** The error for a name that is not among the valid ones. */
export function unknownName(what: string, name: string, valid: readonly string[]): TurnwiseError {
  const choices = valid.length > 0 ? `Use one of: ${valid.join(', ')}.` : 'There are none.';
  return new TurnwiseError(`Unknown ${what} ${showValue(name)}. ${choices}`);
}

/** The error for a total that a double can no longer hold exactly. */
export function inexactTotal(): TurnwiseError {
  return new TurnwiseError('A total passed 2^53, where whole numbers stop being exact. Count in larger units.');
}
