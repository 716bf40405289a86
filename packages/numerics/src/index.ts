/**
 * Solvers of Markov decision processes, stochastic games and matrix games, on typed arrays. The player minimises the
 * expected total loss, and the opponent maximises it.
 *
 * - One side chooses at a time: fill a {@link Component}, and solve it with a {@link TurnBasedSolver}.
 * - Both choose at once, in a cycle: fill a {@link ConcurrentComponent}, and use a {@link ConcurrentSolver}.
 * - Both choose at once, once: {@link MatrixGame}.
 * - A side cannot see everything: describe a {@link SequenceForm}, and use {@link DiscountedCfr}.
 *
 * Each takes its memory from {@link Resources} and reports its work there. A game that has no provable value throws a
 * {@link SolverFailure}.
 */
export type { Allocator, GrowableArray } from './collections/allocator';
export { Heap } from './collections/heap';
export { PriorityQueue } from './collections/priority-queue';
export { Stack } from './collections/stack';
export { Component, type Payoffs } from './component';
export { ConcurrentComponent } from './concurrent/concurrent-component';
export { ConcurrentSolver } from './concurrent/concurrent-solver';
export { DiscountedCfr } from './extensive/discounted-cfr';
export {
  backUp,
  canAvoid,
  lossesAgainst,
  realize,
  SEATS,
  type Seat,
  type SequenceForm,
  type Treeplex,
} from './extensive/sequence-form';
export { type FailureReason, SolverFailure } from './failure';
export { MatrixGame } from './matrix/matrix-game';
export { copyMix, countOf, firstOf, type MatrixShape, SIDES, type Side } from './matrix/mixes';
export { keepThreats } from './matrix/threats';
export { type Arrays, type Resources, Workspace } from './resources';
export { TurnBasedSolver } from './turn-based/turn-based-solver';
