// What the command shares with core, and users do not need.
export { isSameMove } from './play/play';
export { MAX_NESTING, type ParamPath, type Params, parsePath, type Setting, withSettings } from './spec/settings';
export { showCount, showWhole } from './spec/show';
