// What the command shares with core, and users do not need.
export { pathOf } from './analysis/workbench/axis';
export { MAX_NESTING, type ParamPath, type Params, parsePath, type Setting, withSettings } from './spec/settings';
