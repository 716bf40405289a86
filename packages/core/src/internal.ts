// What the command shares with core, and users do not need.

export { MAX_NESTING, type ParamPath, type Params, parsePath, type Setting, withSettings } from './params/settings';
export { isSameMove } from './play/play';
export { showCount, showWhole } from './spec/show';
