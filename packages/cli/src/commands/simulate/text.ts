import { restsOn, showChance, showCount, showNumber, showTime, showWhole } from '@turnwise/core/internal';
import type { Simulation, TrackedDistribution } from '@turnwise/players';
import { CHOICE_CAVEAT, choiceRowsOf, type PlayerNames, showMeasurement } from '@turnwise/workbench/internal';
import { showHistogram, showSpread } from '../../terminal/distribution';
import { table } from '../../terminal/table';
import { colors, safeText } from '../../terminal/text';
import { showMeasured } from '../../terminal/verdict';
import type { measure } from './players';

const MOST_MOVES = 30;
const ENDINGS = { won: 'won', lost: 'lost', ended: 'no winner', unfinished: 'cut off' };

export function showSimulation(result: ReturnType<typeof measure>, names: PlayerNames): string {
  const { runs, hadLuck, opponent, practised, assumes, seed, ms } = result;
  if (runs === 0) return showMeasured(result, names);
  const practice = practised === undefined ? '' : `practised ${showCount(practised, 'game')}, `;
  return [
    showMeasured(result, names),
    restsOn(assumes),
    !hadLuck && opponent && 'For games that differ, add --opponent random.',
    hadLuck && showEndings(result),
    showLengths(result),
    showTracked(result),
    showMoves(result),
    hadLuck &&
      result.choices?.length &&
      `${CHOICE_CAVEAT}\nOnly taking a move away shows its worth: run turnwise explain --simulate.`,
    colors.dim(`seed ${seed}: ${practice}played ${showCount(hadLuck ? runs : 1, 'game')} in ${showTime(ms)}`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function showEndings({ objective, endings, runs }: Simulation): string {
  const rows = Object.entries(endings)
    .filter(([, games]) => games > 0)
    .map(([ending, games]) => [
      ending === 'ended' && objective === 'maxScore' ? ending : ENDINGS[ending as keyof typeof ENDINGS],
      showWhole(games),
      showChance(games / runs),
    ]);
  return table(['Ending', 'Games', ''], rows, [1, 2]);
}

function showLengths({ objective, turns, runs, endings, hadLuck, cost }: Simulation): string {
  const mean = turns.mean as number;
  const hasOwnCosts = cost && objective !== 'minCost' && cost.mean !== mean;
  const over = endings.unfinished > 0 ? 'at least ' : '';
  if (!hadLuck)
    return `The game took ${over}${showCount(mean, 'turn')}${hasOwnCosts ? `, and cost ${over}${showNumber(cost.mean)}` : ''}.`;
  const price = hasOwnCosts
    ? `, and cost ${over ? over + showNumber(cost.low, 4) : showMeasurement('minCost', cost)}`
    : '';
  const shares = turns.counts.map((games) => games / runs);
  const varies = shares.some((share) => share > 0 && share < 1);
  const bars = varies ? `\n\n${showHistogram(shares, endings.unfinished / runs, 'more')}` : '';
  return `A game took ${over}${showNumber(mean, 4)} turns on average${price}.${bars}`;
}

export function showTracked({ tracked = {} }: Simulation): string {
  const parts = Object.entries(tracked).map(([name, { byEnding, ...all }]) => {
    const endings = Object.entries(byEnding).map(([ending, some]) => ({
      ending: ENDINGS[ending as keyof typeof ENDINGS],
      ...some,
    }));
    const meanOf = (some: TrackedDistribution) =>
      some.low === some.high ? showNumber(some.mean) : showMeasurement('maxScore', some);
    const rows = endings.length > 1 ? endings.map((some) => [`  ${some.ending}`, meanOf(some)]) : [];
    // Where games are lost is what a designer asks, and the wins would hide it.
    const shown = endings.length > 1 && byEnding.lost ? [{ ending: 'Lost', ...byEnding.lost }] : [];
    const charts = [{ ending: 'Games', ...all }, ...shown].flatMap(({ ending, counts, games }) =>
      counts.length > 1
        ? showSpread(
            safeText(name),
            ending,
            counts.map((each) => ({ total: each.value, probability: each.games / games })),
          )
        : [],
    );
    const mean = `At the end of a game, ${safeText(name)} is ${meanOf(all)}${all.counts.length > 1 ? ' on average' : ''}.`;
    return [rows.length > 0 ? `${mean}\n${table(undefined, rows)}` : mean, ...charts].join('\n\n');
  });
  return parts.join('\n\n');
}

export function showMoves(result: Simulation): string {
  const { opponent, hadLuck } = result;
  const { measure, rows } = choiceRowsOf(result);
  const tables = (['player', 'opponent'] as const).flatMap((side) => {
    const own = rows.filter((row) => row.side === side);
    if (own.length === 0) return [];
    const title = !opponent ? 'Move' : side === 'player' ? "Player's move" : "Opponent's move";
    const head = [
      title,
      'Uses per game',
      'Taken when offered',
      ...(hadLuck ? [`${measure} if taken`, 'If passed over'] : []),
    ];
    const cells = own
      .slice(0, MOST_MOVES)
      .map((row) => [safeText(row.label), row.uses, row.taken, row.ifTaken, row.ifPassed].slice(0, head.length));
    const rest = own.length - cells.length;
    return table(head, cells, [1, 2, 3, 4]) + (rest > 0 ? colors.dim(`\n${showWhole(rest)} more, in --json`) : '');
  });
  return tables.join('\n\n');
}
