import { gainOf } from '../games/bluff';
import { correct, type Mark, notYet, wrongExport } from './mark';

const BET = 3;
/** What the holder of the card gains at best play. */
const VALUE = BET / (BET + 2);
const MARGIN = 0.005;

export function markCalls(calls: unknown): Mark {
  if (typeof calls !== 'number' || !(calls >= 0 && calls <= 1)) return wrongExport('a number from 0 to 1', calls);
  const [honest, bluffer] = [0, 1].map((bluffs) => gainOf(BET, bluffs, calls));
  const message = `A rival who never bluffs gains ${honest.toFixed(3)} a hand, and one who always does gains ${bluffer.toFixed(3)}.`;
  if (Math.max(honest, bluffer) <= VALUE + MARGIN) return correct(`${message} The game's value is ${VALUE}.`);
  return notYet(
    `${message} ${honest > bluffer ? 'You pay off the aces too often.' : 'You fold too often, so bluffs pay.'}`,
  );
}
