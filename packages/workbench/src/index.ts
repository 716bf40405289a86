// Analyses of a game, and their reports.

export { type Analysis, analyse, type CompleteAnalysis, type StoppedAnalysis } from './analyse';
export { type CheckOptions, check } from './check/check';
export { type CompareOptions, type Comparison, type ComparisonRow, compare } from './compare';
export { type GameGraph, type GraphOptions, graph } from './diagram/diagram';
export type { GraphEdge, GraphNode } from './diagram/graph-builder';
export type { Endings, TotalDistribution, TurnDistribution } from './evaluate/distribution';
export { type EvaluateOptions, type Evaluation, evaluate } from './evaluate/evaluate';
export type { LesserPlan } from './explain/best-plans';
export { type ExplainedTurn, type ExplainOptions, type Explanation, explain } from './explain/explain';
export type { Extreme } from './explain/extremes';
export type { Survival } from './explain/survival';
export type { Removal } from './explain/without';
export { type Exploration, type ExploreOptions, explore } from './explore';
export type { MoveValue, Position } from './move-values';
export type { NamedMove } from './plain-data';
export { formatCheck } from './report/check-text';
export { graphNote, toDot, toMermaid } from './report/graph-text';
export { type CellKind, heatColour, type SweepCell, type SweepGrid, sweepGrid } from './report/sweep-grid';
export { sweepSvg } from './report/sweep-svg';
export type { ItemValue, RoundValues } from './round-values';
export { type Axis, parseAxis, type SweepPoint, sweepPoint, sweepSize } from './sweep/axis';
export type { Measure, SweepMeasurement, SweepRow } from './sweep/row';
export { paramsAt, type SweepOptions, sweep, sweepRow, validateSweep } from './sweep/sweep';
export { type TuneOptions, type Tuning, tune } from './tune/tune';
export { type LineStep, typicalLine } from './typical-line';
