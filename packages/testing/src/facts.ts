import type { Facts } from '@turnwise/core/engine';
import { type Rules, Search } from '@turnwise/core/internal';

/** What an engine is told of a game. */
export function factsOf(rules: Rules, hints = true): Facts {
  return new Search(rules, { hints }).problem.facts;
}
