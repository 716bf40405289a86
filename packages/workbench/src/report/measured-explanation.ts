// The parts of a measured explanation in words, for the command and the site.
import { type GameSpec, type Objective, valueNames } from '@turnwise/core';
import { briefValue, showCount, showList, showPercent, showWorth } from '@turnwise/core/internal';
import type { Measurement, Simulation } from '@turnwise/players';
import type { MeasuredExplanation, MeasuredRemoval } from '../measure/explain-measured';
import type { MeasuredRound } from '../measure/opening';
import type { MeasuredTurn } from '../measure/typical-game';
import { roundMeasurement } from './measured';

/** A table with its words. Its text holds users' labels. */
export interface TableText {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

/** Within this of always or never, a share has no room to show a difference. */
const SATURATED = 0.05;
const MOST_NAMED = 8;

/** The Without table, the greatest loss first. */
export function removalsText({ without, unmeasured }: MeasuredExplanation, simulation: Simulation): TableText {
  const { objective, runs, opponent, hadLuck } = simulation;
  const hasValues = objective !== 'winChance' && simulation.whenSuccessful !== undefined;
  const hasShares = !hasValues || [simulation, ...without].some(({ success }) => success && success.mean < 1);
  const sign = objective === 'minCost' ? -1 : 1;
  const rank = ({ difference }: MeasuredRemoval): number[] => [
    difference?.success.mean ?? 2,
    sign * (difference?.whenSuccessful?.mean ?? 0),
  ];
  const cellsOf = (
    { success, whenSuccessful }: Pick<MeasuredRemoval, 'success' | 'whenSuccessful'>,
    difference?: MeasuredRemoval['difference'],
  ): string[] => [
    ...(hasShares ? [showMean('winChance', success), showChange('winChance', difference?.success)] : []),
    ...(hasValues ? [showMean(objective, whenSuccessful), showChange(objective, difference?.whenSuccessful)] : []),
  ];
  const rows = without
    .toSorted((a, b) => rank(a)[0] - rank(b)[0] || rank(a)[1] - rank(b)[1])
    .map((removal) => [
      removal.label,
      ...cellsOf(removal, removal.difference),
      removal.endings?.unfinished === runs ? 'never finished' : remarkOn(removal, sign, opponent !== undefined),
    ]);
  const share = (simulation.success as Measurement).mean;
  const ownersOf = (label: string): number =>
    new Set(simulation.choices?.filter((choice) => choice.label === label).map(({ side }) => side)).size;
  const rest =
    unmeasured.length > MOST_NAMED
      ? [...unmeasured.slice(0, MOST_NAMED), `${unmeasured.length - MOST_NAMED} more`]
      : unmeasured;
  const notes = [
    hadLuck && 'A range is a 95% interval of the change. It covers the dice, and not the mistakes of either bot.',
    !hasValues &&
      share > 1 - SATURATED &&
      'The bot wins nearly every game, and that hides differences between moves. Make the game harder, and ask again.',
    !hasValues &&
      share + simulation.endings.unfinished / runs < SATURATED &&
      'The bot wins hardly a game, and that hides differences between moves. Make the game easier, and ask again.',
    hasValues &&
      hasShares &&
      `A ${valueNames[objective]} is of the games that ended well, and its change is of those that did on both sides.`,
    [simulation, ...without].some(({ endings }) => endings?.unfinished) &&
      'A game that was cut off has no result. The figures count it as a failure, and the ranges allow for either result.',
    without.some(({ label }) => ownersOf(label) > 1) && 'A move that both sides have is taken from both.',
    rest.length > 0 && `Not measured: ${showList(rest)}.`,
  ];
  return {
    title: `Each row is a new bot, made for the game without that move${hadLuck ? `, in ${showCount(runs, 'game')} with the same dice` : ''}.`,
    head: [
      'Without',
      ...(hasShares ? [objective === 'maxScore' ? 'Not lost' : 'Won', 'Change'] : []),
      ...(hasValues ? [objective === 'maxScore' ? 'Score' : 'Cost', 'Change'] : []),
      '',
    ],
    rows: [['nothing', ...cellsOf(simulation), ''], ...rows],
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

function remarkOn({ status, success, difference }: MeasuredRemoval, sign: number, hasOpponent: boolean): string {
  if (!difference) return status === 'opponent-stuck' ? 'the opponent would have no move' : 'no such move was on offer';
  const [clear] = [difference.success, difference.whenSuccessful].filter(
    (change) => change && (change.low > 0 || change.high < 0),
  );
  if (!clear) return 'no clear change';
  if (success?.mean === 0) return 'never won';
  const isBetter = clear.mean * (clear === difference.success ? 1 : sign) > 0;
  // With no opponent, taking a move away cannot help best play.
  return isBetter && !hasOpponent ? 'the bot misjudges it' : '';
}

export function openingText(
  { turn, measure, runs, mine, theirs, values }: MeasuredRound,
  objective: Objective,
): TableText {
  const unit = measure === 'success' ? 'winChance' : objective;
  const what =
    measure === 'value'
      ? `mean ${valueNames[objective]}`
      : `share of games ${objective === 'maxScore' ? 'not lost' : 'won'}`;
  const share = ({ probability }: { probability: number }): string =>
    probability > 0 ? showPercent(probability) : 'never';
  const [widest] = values.flat().sort((a, b) => b.high - b.low - (a.high - a.low));
  return {
    title: `Both sides choose at once on turn ${turn + 1}. You pick a row and the opponent a column.\nA cell is the ${what} after that pair, in ${showCount(runs, 'game')} of the bot against itself.`,
    head: ['', ...theirs.map(({ label }) => label), 'Your mix', 'Against its mix'],
    rows: [
      ...mine.map((item, row) => [
        item.label,
        ...values[row].map((cell) => showMean(unit, cell)),
        share(item),
        showRange(unit, item.value),
      ]),
      ["The opponent's mix", ...theirs.map(share), '', ''],
    ],
    notes:
      widest.low < widest.high
        ? [
            `The least sure cell is ${showRange(unit, widest)}. The mixes rest on these means: where ranges overlap, more games may change them.`,
          ]
        : [],
  };
}

/** A line for each move of a turn: its value to the bot and, in a round, its share of the mix. */
export function adviceLines(spec: GameSpec, { moves }: MeasuredTurn): string[] {
  const { objective = 'minCost' } = spec;
  return moves.map(({ label, value, proven, probability }) => {
    const known = Number.isFinite(value) ? value : null;
    const worth = proven || known === null ? showWorth(spec, known) : briefValue(objective, known);
    const shown = Number.isNaN(value) ? 'no estimate' : `${proven ? '' : '~'}${worth}`;
    return `${label}: ${shown}${probability ? `, played ${showPercent(probability)}` : ''}`;
  });
}

export const ADVICE_LEGEND =
  "A value is the bot's opinion of the rest of the game after that move. One marked ~ is an estimate, and any other is proven.";

function showMean(objective: Objective, measurement: Measurement | undefined): string {
  return measurement ? roundMeasurement(objective, measurement).mean : '';
}

function showRange(objective: Objective, measurement: Measurement, signed = (text: string) => text): string {
  const { mean, low, high } = roundMeasurement(objective, measurement);
  const width = measurement.high - measurement.low;
  return width > 0 && width < Infinity ? `${signed(mean)} (${signed(low)} to ${signed(high)})` : signed(mean);
}

function showChange(objective: Objective, change: Measurement | undefined): string {
  return change ? showRange(objective, change, (text) => (Number.parseFloat(text) > 0 ? `+${text}` : text)) : '';
}
