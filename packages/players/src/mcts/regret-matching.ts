// A round in the tree: each side draws its item by regret matching (Lanctot, Lisý and Winands 2013). The mean of its
// mixes tends to an equilibrium, where upper confidence bounds would settle on an item that can be exploited.
import { type RandomStream, type Ranking, roundRanking } from '../player';
import { COLUMNS, END, FIRST, ID, type MctsTree, RECORD, REGRET, SHARE, TOTAL, VISITS } from './tree';

/** The most of its draws in which a side takes any item. The share falls with the visits, since it bends the other's mix. */
const MOST_EXPLORATION = 0.3;
/** An item that is played less than this, beside the likeliest, is noise from the first draws. */
const LEAST_SHARE = 0.1;

/** The record of the pair that the two sides draw. */
export function drawPair(
  { nodes: { data: nodes }, moves: { data: moves } }: MctsTree,
  node: number,
  random: RandomStream,
): number {
  const [first, end, columns] = [nodes[node + FIRST], nodes[node + END], nodes[node + COLUMNS]];
  const rows = (end - first) / RECORD / columns;
  const row = drawItem(moves, end, rows, nodes[node + VISITS], random);
  const column = drawItem(moves, end + rows * RECORD, columns, nodes[node + VISITS], random);
  return first + (row * columns + column) * RECORD;
}

/** Also adds the side's mix to its mean, in which later ones weigh more. */
function drawItem(items: Float64Array, first: number, count: number, visits: number, random: RandomStream): number {
  const end = first + count * RECORD;
  let total = 0;
  for (let item = first; item < end; item += RECORD) total += Math.max(0, items[item + REGRET]);
  const exploration = Math.min(MOST_EXPLORATION, count / Math.sqrt(visits));
  let left = random.fraction();
  let drawn = 0;
  for (let item = first; item < end; item += RECORD) {
    const share = total > 0 ? Math.max(0, items[item + REGRET]) / total : 1 / count;
    items[item + SHARE] += visits * share;
    left -= exploration / count + (1 - exploration) * share;
    if (left >= 0) drawn++;
  }
  return Math.min(drawn, count - 1);
}

/** Each side regrets what its other items have earned against the item that it met. Call it once the pair has its result. */
export function addRegrets(
  { nodes: { data: nodes }, moves: { data: moves } }: MctsTree,
  node: number,
  pair: number,
): void {
  const [first, end, columns] = [nodes[node + FIRST], nodes[node + END], nodes[node + COLUMNS]];
  const rows = (end - first) / RECORD / columns;
  const column = ((pair - first) / RECORD) % columns;
  const earned = meanOf(moves, pair, 0);
  for (let row = 0; row < rows; row++)
    moves[end + row * RECORD + REGRET] += meanOf(moves, first + (row * columns + column) * RECORD, earned) - earned;
  for (let other = 0; other < columns; other++)
    moves[end + (rows + other) * RECORD + REGRET] += earned - meanOf(moves, pair + (other - column) * RECORD, earned);
}

/** The mean mixes. A pair that was never tried counts as `usual`. */
export function rankRound(
  { nodes: { data: nodes }, moves: { data: moves } }: MctsTree,
  node: number,
  usual: number,
): Ranking {
  const [first, end, columns] = [nodes[node + FIRST], nodes[node + END], nodes[node + COLUMNS]];
  const records = (from: number, length: number) => Array.from({ length }, (_, at) => from + at * RECORD);
  const pairs = records(first, (end - first) / RECORD);
  const rows = pairs.length / columns;
  const [mine, theirs] = [records(end, rows), records(end + rows * RECORD, columns)].map((items) => {
    const most = Math.max(...items.map((item) => moves[item + SHARE]));
    const kept = items.map((item) =>
      most === 0 ? 1 : moves[item + SHARE] < LEAST_SHARE * most ? 0 : moves[item + SHARE],
    );
    const total = kept.reduce((sum, share) => sum + share);
    return kept.map((share) => share / total);
  });
  return roundRanking(
    pairs.map((pair) => moves[pair + ID]),
    pairs.map((pair) => meanOf(moves, pair, usual)),
    { mine, theirs },
  );
}

function meanOf(moves: Float64Array, pair: number, untried: number): number {
  return moves[pair + VISITS] > 0 ? moves[pair + TOTAL] / moves[pair + VISITS] : untried;
}
