export { type CheckOptions, check } from './check';
export { type Confirmation, type ConfirmOptions, confirmHints } from './confirm';
export type { CheckReport, Coverage, Problem, Suggestion, Witness } from './report';
