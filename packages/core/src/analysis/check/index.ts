export { type CheckOptions, check } from './check';
export type { CheckReport, Coverage, Problem, Suggestion, Witness } from './report';
