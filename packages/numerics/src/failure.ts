/** Why a component has no value that a solver can prove. */
export type FailureReason =
  /** Play can go round some moves for ever at a gain. `labels` are those of the moves. */
  | { readonly kind: 'gainingCycle'; readonly labels: readonly number[]; readonly hasOpponent: boolean }
  /** Endless play is a draw, and an opponent chooses among cycles that have both free moves and others. */
  | { readonly kind: 'mixedDrawCycles' }
  /** Play leaves some cycle so rarely that its value could overflow. */
  | { readonly kind: 'rareExit' }
  /** Gains and losses cancel over so many moves that the value is not good to nine digits. */
  | { readonly kind: 'cancellation' };

/** The only error that the solvers themselves throw. The caller puts it into words for its users. */
export class SolverFailure extends Error {
  constructor(readonly reason: FailureReason) {
    super(reason.kind);
  }
}
