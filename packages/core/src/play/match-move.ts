/** What is known of a move, in whatever form the caller holds it. Each is asked only if need be. */
export interface MoveFacts<M> {
  actionOf(move: M): string;
  indexOf(move: M): number;
  labelOf(move: M): string;
  /** Every item of the move's action, legal or not, taken from the very state that the answer was given for. */
  itemsOf(move: M): readonly unknown[];
}

/**
 * The one of the first `count` moves that an answer names. Text is the name of an action that has one move, or else a
 * label. An item matches by position, by identity or by contents.
 */
export function matchMove<M>(
  moves: readonly M[],
  answer: unknown,
  facts: MoveFacts<M>,
  count = moves.length,
): M | undefined {
  const name =
    typeof answer === 'object' ? (answer as { action?: string; index?: number; item?: unknown } | null) : null;
  const action = name ? name.action : answer;
  let named = 0;
  let last: M | undefined;
  for (let at = 0; at < count; at++) {
    if (facts.actionOf(moves[at]) !== action) continue;
    if (name?.index === facts.indexOf(moves[at])) return moves[at];
    named++;
    last = moves[at];
  }
  if (name?.index !== undefined) return undefined;
  if (name?.item !== undefined) {
    const places = last === undefined ? [] : placesOf(name.item, facts.itemsOf(last));
    return moves.find(
      (move, at) => at < count && facts.actionOf(move) === action && places.includes(facts.indexOf(move)),
    );
  }
  if (named === 1) return last;
  for (let at = 0; at < count; at++) if (facts.labelOf(moves[at]) === answer) return moves[at];
}

/**
 * The positions that an item can mean. Two foes with equal contents are two targets, so the item itself comes first,
 * then one that holds the same objects, and last a mere copy.
 */
export function placesOf(item: unknown, items: readonly unknown[]): number[] {
  const places = [...items.keys()];
  const same = places.filter((at) => items[at] === item);
  if (same.length > 0) return same;
  const contents = JSON.stringify(item);
  const equal = places.filter((at) => JSON.stringify(items[at]) === contents);
  const shared = equal.map((at) => countShared(item, items[at]));
  const most = Math.max(...shared);
  return equal.filter((_, at) => shared[at] === most);
}

/** How many objects two equal values have in common, place by place. */
function countShared(one: unknown, other: unknown): number {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return 0;
  const inside = Object.entries(one).map(([key, part]) => countShared(part, (other as Record<string, unknown>)[key]));
  return inside.reduce((sum, count) => sum + count, one === other ? 1 : 0);
}
