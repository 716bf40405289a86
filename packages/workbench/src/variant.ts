import { type Stakes, type Topology, Valuation, type Variant, valueAll } from '@turnwise/core/internal';
import { Scratch } from './scratch';

/**
 * Values the same game with some moves taken away, or for other stakes, and passes the values to `read`. Most questions
 * about a game are such a variant, so one method answers them all, cycles included, and no rule runs twice.
 */
export function withVariant<T>(
  topology: Topology,
  stakes: Stakes,
  variant: Variant,
  read: (values: Valuation) => T,
): T {
  const memory = new Scratch(topology.search.budget);
  const values = new Valuation(topology, stakes, memory, variant);
  valueAll(values, new Scratch(topology.search.budget));
  const found = read(values);
  memory.release();
  return found;
}

/** For stakes under which only the ending counts. */
export const FREE_TURNS: Variant = { turnLoss: () => 0 };

/** For stakes under which a value is a number of turns. */
export const COUNTED_TURNS: Variant = { turnLoss: () => 1 };
