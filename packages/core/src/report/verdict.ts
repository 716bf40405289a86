// A result in words, the same in the command, the playground and the tests' messages.

import { outlineOf } from '../play/lazy-plan';
import { play } from '../play/play';
import { fewOpenings } from '../play/roll';
import type { Progress, Result, Stats, Stopped, UnsolvableReason } from '../search/result';
import type { StopReason } from '../search/stopped';
import type { GameSpec, State } from '../spec/game-spec';
import { rulesOf } from '../spec/rules';
import { showNumber } from '../spec/sentences';
import { showCount, showWhole } from '../spec/show';
import { type Bracket, gotNowhere, lacksGoodPlay, showBracket, showGap } from './bracket';
import { withHintNote } from './hints';
import { showMix } from './mixes';
import { showBytes, showPercent, showTime } from './numbers';
import { hasLuck, hasRounds, isHopeless, optimumOf, type Scoring } from './worth';

/** Written `${grade}: ${headline}`, with the details on the lines below. */
export interface VerdictText {
  readonly grade: 'Solved' | 'Unsolvable' | 'Bracketed' | 'Stopped';
  /** It names the hints on which the answer rests. */
  readonly headline: string;
  /** For a stopped search: the bracket, the gap and the best move so far. They may hold users' labels. */
  readonly details: readonly string[];
}

/** What differs between the places that show a verdict. */
export interface VerdictOptions {
  /** The `from` of the search. */
  readonly from?: State;
  /** What tests hints there. By default, `turnwise check`. */
  readonly tester?: string;
  /** The control that governs each limit there, such as `--time-limit`. */
  readonly controls?: Readonly<Partial<Record<StopReason, string>>>;
}

const WHY_UNSOLVABLE: Record<UnsolvableReason, string> = {
  'no-win': 'no line of play wins.',
  'no-certain-win': "no play avoids defeat for certain. For the best odds, set objective: 'winChance'.",
  'no-forced-win': 'the opponent can always prevent a win.',
};

const WHY_STOPPED: Record<StopReason, string> = {
  states: 'the search met its limit on states',
  memory: 'the search met its limit on memory',
  time: 'the search ran out of time',
  aborted: 'the search was interrupted',
  incomplete: 'the engine gave up',
  tolerance: 'the bracket is as narrow as was asked',
};

export function verdictOf(
  spec: GameSpec,
  result: Result,
  { from, tester, controls }: VerdictOptions = {},
): VerdictText {
  const noted = (line: string): string => withHintNote(line, result.assumes, tester);
  if (result.status === 'solved') return { grade: 'Solved', headline: noted(showOptimum(spec, result)), details: [] };
  if (result.status === 'unsolvable') {
    return { grade: 'Unsolvable', headline: noted(whyUnsolvable(spec, result.reason)), details: [] };
  }
  if (result.reason === 'tolerance')
    return { grade: 'Bracketed', headline: showKnown(spec, result).replace('T', 't'), details: [] };
  const details = [showKnown(spec, result), showBestMove(spec, result, from), showUnusedHints(result)].filter(Boolean);
  return { grade: 'Stopped', headline: noted(`${whyStopped(result.reason, controls, spec)}.`), details };
}

export function whyStopped(reason: StopReason, controls: VerdictOptions['controls'] = {}, game: Scoring = {}): string {
  if (reason === 'incomplete' && hasRounds(game))
    return 'the bounds do not meet, as where no mix quite attains the value';
  return WHY_STOPPED[reason] + (controls[reason] ? ` (${controls[reason]})` : '');
}

/** Whether a result's plan or policy is worth showing. One that cannot win, or hardly, would look like advice. */
export function isAdvice(game: Scoring, result: Result): boolean {
  return result.status === 'stopped' ? !lacksGoodPlay(game, result) : !isHopeless(game, result.value ?? null);
}

/** An answer inside a sentence or a table: "6", "unsolvable (no-win)" or "between 4 and 7". */
export function showAnswer(answer: { value?: number; reason?: string } & Partial<Bracket>, game: Scoring = {}): string {
  if (answer.value !== undefined) return showNumber(answer.value);
  if (answer.provenBound === undefined) return `unsolvable (${answer.reason})`;
  return showBracket(game, answer as Bracket) ?? 'unknown';
}

/** What a search cost, on one line. */
export function showStats({ engine, stored, expanded, bytes, ms }: Stats): string {
  return `${engine}: ${showCount(expanded, 'state')} expanded, ${showWhole(stored)} stored, ${showBytes(bytes)}, ${showTime(ms)}`;
}

/** A search in flight, on one line. Given the game, it shows the bracket as it closes. */
export function showProgress(progress: Progress, game?: Scoring): string {
  const { ms, expanded, bytes } = progress;
  const parts = [showTime(ms), game && showBracket(game, progress), `${showCount(expanded, 'state')} expanded`];
  return [...parts, showBytes(bytes)].filter(Boolean).join(', ');
}

function showOptimum(game: Scoring, result: Result & { status: 'solved' }): string {
  const { value, cost } = result;
  if (isHopeless(game, value))
    return `there is no win: ${WHY_UNSOLVABLE[game.isOpponentTurn || hasRounds(game) ? 'no-forced-win' : 'no-win']}`;
  const amount = showNumber(value);
  const tie = cost === undefined ? '' : `, and the least cost that earns it is ${showNumber(cost)}`;
  if (game.objective === 'winChance') return `${optimumOf(game)} is ${amount} (${showPercent(value)})${tie}.`;
  const plan = game.objective !== 'maxScore' && outlineOf(result);
  if (!plan) return `${optimumOf(game)} is ${amount}${tie}.`;
  const turns = showCount(plan.turns, 'turn');
  return `the best win ${plan.costsOneEach ? 'takes' : `costs ${amount}, in`} ${turns}.`;
}

function whyUnsolvable({ objective }: Scoring, reason: UnsolvableReason): string {
  // A game played for score need not be won, only finished.
  const isForScore = objective === 'maxScore' && reason !== 'no-certain-win';
  return isForScore ? 'no play can be sure to finish the game without losing.' : WHY_UNSOLVABLE[reason];
}

function showKnown(game: Scoring, result: Stopped): string {
  const { bestValue, provenBound } = result;
  if (gotNowhere(game, result)) return `The proof got nowhere: ${optimumOf(game)} could be almost anything.`;
  const bracket = showBracket(game, result);
  const aim = game.objective === 'maxScore' ? 'way to finish the game' : 'win';
  const noPlay = Number.isFinite(bestValue)
    ? ''
    : `No ${hasLuck(game) || game.isOpponentTurn ? 'sure ' : ''}${aim} is known yet.`;
  if (!bracket) return noPlay;

  const gap = showGap(game, result);
  const fact = `${optimumOf(game).replace('t', 'T')} is ${bracket}${gap ? `: a gap of ${gap}` : ''}.`;
  if (bestValue === provenBound) return `${fact} The least cost that earns it is not proven.`;
  return `${fact} ${noPlay || (Number.isFinite(provenBound) ? '' : 'Nothing limits it yet: a bound would.')}`.trimEnd();
}

function showBestMove(spec: GameSpec, result: Stopped, from: State | undefined): string {
  if (!isAdvice(spec, result)) return '';
  const { policy } = result;
  const starts = policy && !spec.view && fewOpenings(rulesOf(spec), from) ? play(spec).openings(from) : [];
  // Where dice fall before the first choice, there is no one first move.
  const start = starts.length === 1 ? starts[0].state : undefined;
  const move = start ? policy?.(start) : outlineOf(result)?.first;
  if (!move) return '';
  if ('mix' in move && move.mix) return `The best play so far is ${showMix(move.mix)}.`;
  return `${start && play(spec).isOpponentTurn(start) ? "The opponent's" : 'The'} best move so far is ${move.label}.`;
}

function showUnusedHints({ unusedHints, stats }: Stopped): string {
  if (!unusedHints) return '';
  const { hints, engine } = unusedHints;
  return `Engine ${stats.engine} cannot use the ${hints.length > 1 ? 'hints' : 'hint'} ${hints.join(' and ')}. Engine ${engine} can.`;
}
