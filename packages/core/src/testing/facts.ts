import type { Facts } from '../search/contract';
import { Search } from '../search/search';
import type { Rules } from '../spec/rules';

/** What an engine is told of a game. */
export function factsOf(rules: Rules, hints = true): Facts {
  return new Search(rules, { hints }).facts;
}
