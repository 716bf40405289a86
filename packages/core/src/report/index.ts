export { formatCheck } from './check-text';
export { graphNote, toDot, toMermaid } from './graph-text';
export { type CellKind, heatColour, type SweepCell, type SweepGrid, sweepGrid } from './sweep-grid';
export { sweepSvg } from './sweep-svg';
export { valueNames } from './worth';
