import type { GameSpec, Result, Step, StopReason } from '@turnwise/core';
import {
  hasLuck,
  isHopeless,
  isSameMove,
  measureOf,
  showCount,
  showDifference,
  showMix,
  showNumber,
  showRounded,
  showWorth,
  withHintNote,
} from '@turnwise/core/internal';
import type { ExplainedTurn, Explanation, Extreme, NamedMove, Removal, Survival } from '@turnwise/workbench';
import { showEndings, showTotals, showTurns } from '../../terminal/distribution';
import { showLine, showState } from '../../terminal/line';
import { showMoveValue } from '../../terminal/move-value';
import { showMatrix } from '../../terminal/round';
import { table } from '../../terminal/table';
import { colors, safeText } from '../../terminal/text';
import { showFooter, showStopped, showVerdict } from '../../terminal/verdict';

const ENDS = { won: 'This line wins.', lost: 'This line loses.', ended: 'This line ends with no winner.' };

const MOST_ROUNDS = 3;
const MOST_OTHER_MOVES = 24;
const MOST_REMOVALS = 24;
const MOST_SPARE_ITEMS = 8;

export function showExplanation(spec: GameSpec, explanation: Explanation): string {
  const {
    value = null,
    optimalPlans,
    finalStates,
    plans,
    line,
    without,
    endings,
    turns,
    survival,
    extremes,
    stats,
  } = explanation;
  return [
    showHeadline(spec, explanation),
    optimalPlans !== '0' && optimalPlans && showPlanCount(spec, optimalPlans, finalStates),
    plans && showPlans(spec, explanation),
    line && showRounds(spec, line),
    line?.length && showBestLine(spec, line),
    without && showRemovals(spec, without, value),
    // A game that can only run its course has nothing to tell here.
    endings &&
      (spec.won || spec.lost || endings.ended < 1 - 1e-9) &&
      showEndings(value === null ? 'Play for the best odds' : 'Best play', endings),
    turns && showTurns(turns),
    showTotals(explanation),
    survival && showSurvival(spec, survival),
    extremes && showExtremes(extremes),
    showFooter(stats),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function showHeadline(spec: GameSpec, { status, reason, value, line, assumes }: Explanation): string {
  const isPlan = !hasLuck(spec) && !spec.isOpponentTurn && line?.at(-1)?.outcome.ending;
  if (status !== 'stopped')
    return showVerdict(spec, { status, reason, value, plan: isPlan && stepsOf(line ?? []) } as Result);
  const known =
    value === undefined
      ? 'Nothing is proven: explain visits every state, where solve may need only a few. For measured answers, add --simulate.'
      : `The best ${measureOf(spec)} is proven: ${showWorth(spec, value)}. The parts that were cut short are left out.`;
  return `${showStopped(reason as StopReason, undefined, spec)}\n${withHintNote(known, assumes)}`;
}

function showPlanCount(spec: GameSpec, count: string, finalStates: number | undefined): string {
  const sides = spec.isOpponentTurn ? ", counting the opponent's equally good moves" : '';
  const ends = !finalStates
    ? ''
    : finalStates === 1
      ? ' They all end in the same state.'
      : ` They end in ${showCount(finalStates, 'different state')}.`;
  if (count === 'infinite')
    return `There are infinitely many optimal plans: some loop of moves gives nothing away.${ends}`;
  if (count === '1') return `There is exactly one optimal plan${sides}.`;
  return `There are ${BigInt(count).toLocaleString('en')} optimal plans${sides}.${ends}`;
}

function showPlans(spec: GameSpec, { value, plans = [], nextBest = [] }: Explanation): string {
  const optimal = plans.map((moves, at) => [`${at + 1}.`, showMoves(moves)]);
  const lesser = nextBest.map((plan, at) => [
    `${plans.length + at + 1}.`,
    `${showWorth(spec, plan.value)} (${showDifference(spec, plan.value, value ?? 0)})`,
    showMoves(plan.moves),
  ]);
  const rest = lesser.length > 0 ? `\n\nThe next best, by ${measureOf(spec)}:\n\n${table(undefined, lesser, [0])}` : '';
  return table(undefined, optimal, [0]) + rest;
}

/** Moves in a row, with repeats counted, as in "strike ×3, heal". */
function showMoves(moves: readonly NamedMove[]): string {
  const runs: { label: string; times: number }[] = [];
  for (const { label } of moves) {
    if (runs.at(-1)?.label === label) runs[runs.length - 1].times++;
    else runs.push({ label, times: 1 });
  }
  return runs.map(({ label, times }) => safeText(label) + (times > 1 ? ` ×${times}` : '')).join(', ') || 'no moves';
}

function stepsOf(line: readonly ExplainedTurn[]): Step[] {
  return line.map(({ best, outcome, changes }) => ({ ...best, ...outcome, changes }));
}

/** The first few rounds of the line in which there is a choice. */
function showRounds(spec: GameSpec, line: readonly ExplainedTurn[]): string {
  const rounds = line.flatMap(({ round, state }, turn) =>
    round && round.values.flat().length > 1 ? { round, state, turn } : [],
  );
  if (rounds.length === 0) return '';
  const tables = rounds
    .slice(0, MOST_ROUNDS)
    .map(
      ({ round, state, turn }) =>
        `${colors.bold(`Turn ${turn + 1}`)}  ${showState(spec, state)}\n${showMatrix(spec, round)}`,
    );
  const rest =
    rounds.length > MOST_ROUNDS
      ? [colors.dim(`${showCount(rounds.length - MOST_ROUNDS, 'more round')}, in --json`)]
      : [];
  const title = `Both sides choose at once. You pick a row and the opponent a column.\nA cell is the ${measureOf(spec)} with best play after that pair.`;
  return [title, ...tables, ...rest].join('\n\n');
}

function showBestLine(spec: GameSpec, line: readonly ExplainedTurn[]): string {
  const body = showLine(spec, line[0].state, stepsOf(line), [
    { head: 'Value', right: true, cell: (_step, _before, turn) => showWorth(spec, line[turn].value) },
    {
      head: line.some(({ round }) => round)
        ? line.every(({ round }) => round)
          ? 'Your mix'
          : 'Your mix, or other moves'
        : 'Other moves',
      cell: (_step, _before, turn) => showOtherMoves(spec, line[turn]),
    },
  ]);
  const meaning = spec.objective === 'winChance' ? 'with best play after the move' : 'still to come, the move included';
  const title = `The best line${hasLuck(spec) ? ', in a typical game' : ''}.\nA value is the ${measureOf(spec)} ${meaning}.`;
  const { ending } = line[line.length - 1].outcome;
  const forced = line.filter((turn) => isForced(spec, turn)).length;
  return [
    `${title}\n\n${body}`,
    ending ? (hasLuck(spec) || spec.isOpponentTurn) && ENDS[ending] : 'The line is shown only this far.',
    forced > 0 && `\nForced, as any other move throws the game away: ${forced} of ${showCount(line.length, 'turn')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function isForced(spec: GameSpec, { round, moves, opponent }: ExplainedTurn): boolean {
  if (round) return round.mine.length > 1 && round.mine.filter(({ value }) => !isHopeless(spec, value)).length === 1;
  return !opponent && moves.length > 1 && moves.filter(({ value }) => !isHopeless(spec, value)).length === 1;
}

function showOtherMoves(spec: GameSpec, turn: ExplainedTurn): string {
  const { moves, best, value, round } = turn;
  if (round) return safeText(showMix(round.mine)).replace(/(.{20,}?,) /g, '$1\n');
  const others = moves
    .filter((move) => !isSameMove(move, best))
    .sort((a, b) => (a.regret ?? Number.MAX_VALUE) - (b.regret ?? Number.MAX_VALUE));
  // Moves of one value share a line, so that a turn with many blunders stays short.
  const labelsByValue = new Map<string, string[]>();
  for (const move of others.slice(0, MOST_OTHER_MOVES)) {
    const worth = move.optimal && !isHopeless(spec, value) ? colors.green('as good') : showMoveValue(spec, move, value);
    labelsByValue.set(worth, [...(labelsByValue.get(worth) ?? []), safeText(move.label)]);
  }
  const lines = [...labelsByValue].map(
    ([worth, labels]) => `${labels.join(', ').replace(/(.{20,}?,) /g, '$1\n')}: ${worth}`,
  );
  if (others.length > MOST_OTHER_MOVES) lines.push(colors.dim(`${others.length - MOST_OTHER_MOVES} more, in --json`));
  return (isForced(spec, turn) ? `${colors.bold('forced')}\n` : '') + (lines.join('\n') || colors.dim('none'));
}

/** The weightiest first. Those that change nothing are only named, below the table. */
function showRemovals(spec: GameSpec, removals: readonly Removal[], best: number | null): string {
  const effectOf = ({ status, value }: Removal): number =>
    status === 'opponent-stuck' || status === 'stopped'
      ? -1
      : value === null || best === null
        ? Number.MAX_VALUE
        : Math.abs(value - best);
  const mattering = removals.filter(({ matters }) => matters).sort((a, b) => effectOf(b) - effectOf(a));
  const rows = mattering.slice(0, MOST_REMOVALS).map(({ label, status, value }) => {
    const name = safeText(label);
    if (status === 'opponent-stuck') return [name, '', 'the opponent would have no move'];
    if (status === 'stopped') return [name, '', 'not proven: the bounds do not meet'];
    if (isHopeless(spec, value)) return [name, showWorth(spec, value), colors.red('essential')];
    return [
      name,
      showWorth(spec, value),
      value === null || best === null ? '' : colors.yellow(showDifference(spec, value, best)),
    ];
  });
  const title = spec.isOpponentTurn && !removals.some(({ side }) => side) ? 'If neither side had' : 'Without';
  const rest = mattering.length - rows.length;
  return [
    rows.length > 0 && table([title, `Best ${measureOf(spec)}`, ''], rows, [1]),
    rest > 0 && colors.dim(`${rest} more that matter less, in --json`),
    showSpare(removals),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The moves that best play can do without. An action of which no item is needed stands for them all. */
function showSpare(removals: readonly Removal[]): string {
  const spare = removals.filter(({ matters }) => !matters);
  const phrases = [...new Set(spare.map(({ action }) => action))].flatMap((name) => {
    const own = spare.filter(({ action }) => action === name);
    if (own[0].item === undefined) return name;
    if (own.length <= MOST_SPARE_ITEMS) return own.map(({ label }) => label);
    const isAll = removals.every(({ action, item, matters }) => action !== name || item === undefined || !matters);
    return `any ${isAll ? 'single' : 'other'} choice of ${name}`;
  });
  return phrases.length > 0
    ? `Each of these can go, one at a time, with no change: ${safeText(phrases.join(', '))}.`
    : '';
}

function showSurvival(spec: GameSpec, { turns, moves }: Survival): string {
  if (turns === 'infinite') return `Play can go on for ever${spec.chance ? ', perhaps only with luck' : ''}.`;
  if (!moves) return `The longest survival is ${showRounded(turns)} turns on average.`;
  return `The longest survival is ${showCount(turns, 'turn')}: ${showMoves(moves)}${moves.length < turns ? ', …' : '.'}`;
}

function showExtremes(extremes: readonly Extreme[]): string {
  const rows = extremes.map(({ field, min = 0, max = 0, values }) => [
    safeText(field),
    values ? safeText(values.map(String).join(', ')) : `${showNumber(min)} to ${showNumber(max)}`,
  ]);
  return table(['Field', 'Reaches, in any play'], rows);
}
