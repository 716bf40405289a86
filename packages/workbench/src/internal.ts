// What the other packages use, and users do not need.

export { type Advice, Adviser, type ItemAdvice, type MoveAdvice, type RoundAdvice } from './adviser';
export { bestPlayer } from './best-player';
export { BlindGame, type BlindPosition, type BlindTurn } from './blind-game';
export { Coach, PROVING_MS } from './coach';
export { changesBetween, showPart } from './report/changes';
export { CHOICE_CAVEAT, choiceRowsOf } from './report/choices';
export { withinMermaid } from './report/graph-text';
export { measuredVerdictOf, PLAYER_NAMES, type PlayerNames, showMeasurement } from './report/measured';
export { ADVICE_LEGEND, adviceLines, openingText, removalsText, type TableText } from './report/measured-explanation';
export { SAFE_CSV, safeLines, safeText } from './report/safe-text';
export { choicesByKnowledge, showSecretWorth } from './report/secrets';
export { measuredNote, showRowValue } from './report/sweep-text';
export { tuningVerdictOf } from './report/tuning';
export { sweepBrackets, sweepHasOpponent, sweepUsesHints } from './sweep/sweep';
export { typicalTurns } from './typical-line';
