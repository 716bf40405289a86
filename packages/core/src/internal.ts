// What the command shares with core, and users do not need.
export { type ParamPath, type Params, type Setting, withSettings } from './spec/settings';
