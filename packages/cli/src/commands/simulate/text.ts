import { restsOn, showChance, showCount, showNumber, showTime, showWhole } from '@turnwise/core/internal';
import type { Simulation } from '@turnwise/players';
import { type PlayerNames, showMeasurement } from '@turnwise/workbench/internal';
import { showHistogram } from '../../terminal/distribution';
import { table } from '../../terminal/table';
import { colors, safeText } from '../../terminal/text';
import { showMeasured } from '../../terminal/verdict';
import type { measure } from './players';

const MOST_MOVES = 20;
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
    showMoves(result),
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

function showMoves({ moves, runs, opponent }: Simulation): string {
  const tables = (['player', 'opponent'] as const).flatMap((side) => {
    const own = moves.filter((move) => move.side === side);
    if (own.length === 0) return [];
    const total = own.reduce((sum, { uses }) => sum + uses, 0);
    const row = (label: string, uses: number) => [label, (uses / runs).toFixed(2), showChance(uses / total)];
    const rows = own.slice(0, MOST_MOVES).map(({ label, uses }) => row(safeText(label), uses));
    const rest = own.slice(MOST_MOVES);
    if (rest.length > 0)
      rows.push(
        row(
          `(${showWhole(rest.length)} more)`,
          rest.reduce((sum, { uses }) => sum + uses, 0),
        ),
      );
    const title = !opponent ? 'Move' : side === 'player' ? "Player's move" : "Opponent's move";
    return table([title, 'Uses a game', 'Share'], rows, [1, 2]);
  });
  return tables.join('\n\n');
}
