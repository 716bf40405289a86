/** What is known of a move, in whatever form the caller holds it. Each is asked only if need be. */
export interface MoveFacts<M> {
  actionOf(move: M): string;
  indexOf(move: M): number;
  labelOf(move: M): string;
  itemOf(move: M): unknown;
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
    const ofAction = moves.slice(0, count).filter((move) => facts.actionOf(move) === action);
    return withItem(ofAction, name.item, (move) => facts.itemOf(move));
  }
  if (named === 1) return last;
  for (let at = 0; at < count; at++) if (facts.labelOf(moves[at]) === answer) return moves[at];
}

/** The choice that has this very item or, failing that, one with the same contents. */
export function withItem<M>(choices: readonly M[], item: unknown, itemOf: (choice: M) => unknown): M | undefined {
  const same = choices.find((choice) => itemOf(choice) === item);
  return same ?? choices.find((choice) => JSON.stringify(itemOf(choice)) === JSON.stringify(item));
}
