import type { Seat } from '@turnwise/numerics';
import { StrategyChecker } from '../checker/strategy-checker';
import { matchMove } from '../play/match-move';
import type { OwnMove, Past } from '../play/past';
import { type Mixes, readMix } from '../play/round';
import type { ViewStrategy } from '../play/strategy';
import { copyState } from '../spec/ask';
import { TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { itemsOf } from '../spec/moves';
import type { Rules } from '../spec/rules';
import { showValue } from '../spec/show';

/** Asks a strategy with a view and a past and nothing else, and checks a sample of its answers. */
export class ViewAsker {
  readonly checker: StrategyChecker;

  constructor(
    private readonly rules: Rules,
    private readonly strategy: ViewStrategy,
  ) {
    this.checker = new StrategyChecker(strategy as (view: State) => unknown, rules.opaque);
  }

  /** Its answer. `view` and `past` must be frozen, as they are kept. */
  ask(view: State, past: Past, side: Seat): unknown {
    const { checker, rules } = this;
    const strategy = (shown: State): unknown => this.strategy(shown, past, side);
    const answer = checker.ask(view, strategy);
    if (checker.isDue(0)) checker.check(() => copyState(view, rules.opaque), answer, 0, strategy);
    return answer;
  }
}

/** Reads a strategy's answer as a probability for each of a side's choices. */
export function sharesOf(
  rules: Rules,
  answer: unknown,
  choices: readonly OwnMove[],
  view: State,
  side: Seat,
): number[] {
  const { mix = answer, opponentMix = mix } = (answer ?? {}) as Partial<Mixes>;
  const given = side === 0 ? mix : opponentMix;
  const actionOf = (name: string) => rules.actions.filter((action) => action.name === name)[0];
  if (actionOf(choices[0].action).replies !== undefined) return readMix(choices, given);
  // An object is named by the view's own copy of it. A plain item may rest on what the side only remembers.
  const itemsOffered = (name: string): readonly unknown[] => {
    const items: unknown[] = [];
    for (const { action, index, item } of choices) if (action === name) items[index] = item;
    return items.some((item) => item instanceof Object) ? itemsOf(actionOf(name), view) : items;
  };
  const placeOf = (name: unknown): number => {
    const choice = matchMove(choices, name, {
      actionOf: ({ action }) => action,
      indexOf: ({ index }) => index,
      labelOf: ({ label }) => label,
      itemsOf: ({ action }) => itemsOffered(action),
    });
    if (choice) return choices.indexOf(choice);
    const labels = choices.map(({ label }) => label).join(', ');
    const advice = side === 1 ? " It is the opponent's turn, which may have a player of its own." : '';
    throw new TurnwiseError(
      `The strategy returned ${showValue(name)}, which does not name one legal move. Legal moves: ${labels}.${advice}`,
    );
  };
  const entries = Array.isArray(given)
    ? given.flatMap((entry) =>
        entry?.probability === 0
          ? []
          : { index: placeOf(entry?.action ? entry : entry?.label), probability: entry.probability },
      )
    : { index: placeOf(given) };
  return readMix(
    choices.map((choice, index) => ({ ...choice, index })),
    entries,
  );
}
