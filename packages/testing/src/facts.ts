import type { Facts } from '@turnwise/core/engine';
import { type Rules, SearchProblem } from '@turnwise/core/internal';

/** What an engine is told of a game. */
export function factsOf(rules: Rules, hints = true): Facts {
  return new SearchProblem(rules, { hints }).facts;
}
