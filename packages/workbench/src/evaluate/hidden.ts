// A strategy in a game with a `view`. Its choices count as dice, and what is left is the opponent's best response.
import { RuleError, TurnwiseError, type ViewStrategy } from '@turnwise/core';
import {
  frozenCopy,
  GameTree,
  ObservedGraph,
  refuseFixedSecret,
  refuseSecretStart,
  type Search,
  sharesOf,
  ViewAsker,
} from '@turnwise/core/internal';
import { backUp, lossesAgainst, realize } from '@turnwise/numerics';
import { worthOf } from '../plain-data';
import type { Endings, TurnDistribution } from './distribution';
import { evenly } from './strategy';

interface HiddenParts {
  readonly value: number | null;
  readonly opponent?: 'strategy' | 'best' | 'mixed';
  readonly endings: Endings;
  readonly turns: TurnDistribution;
}

/** An ending that is kept on the heap counts as this much memory. */
const BYTES_PER_END = 100;

export function followHidden(search: Search, strategy: ViewStrategy | 'random', asksForOpponent: boolean): HiddenParts {
  const { rules, from } = search.problem;
  refuseSecretStart(rules, from);
  const graph = new ObservedGraph(search);
  graph.refuseEndless();
  refuseFixedSecret(graph);
  const asker = strategy === 'random' ? undefined : new ViewAsker(rules, strategy);
  const ends: { ending: keyof Endings; reply: number; chance: number; turns: number; isSuccess: boolean }[] = [];
  const opponents = new Set<'strategy' | 'best'>();

  const tree: GameTree = new GameTree(
    graph,
    (ending, [, reply], chance, turns) => {
      search.budget.ledger.charge(BYTES_PER_END);
      ends.push({ ending, reply, chance, turns, isSuccess: rules.stakes.isSuccess(ending) });
    },
    (side, entry, node) => {
      const choices = graph.choices(node, side);
      const known = tree.knowledge[side].recall(entry);
      const view = frozenCopy(known.view, rules.state);
      const past = known.past.map((seen) => Object.freeze({ ...seen, view: frozenCopy(seen.view, rules.state) }));
      search.budget.clock.tick(search.budget.clock.stride);
      try {
        const answer =
          side === 0 || asksForOpponent ? (asker ? asker.ask(view, Object.freeze(past), side) : strategy) : undefined;
        const isFree = side === 1 && answer === undefined;
        if (side === 1 && choices.length > 1) opponents.add(isFree ? 'best' : 'strategy');
        if (isFree) return undefined;
        return asker ? sharesOf(rules, answer, choices, view, side) : evenly(choices.length);
      } catch (error) {
        if (!(error instanceof TurnwiseError)) throw error;
        throw graph.place(error instanceof RuleError ? error : new RuleError(error.message, undefined), node);
      }
    },
  );
  const game = tree.build();
  graph.expander.finish();
  asker?.checker.finish();

  const [mine, theirs] = game.sides;
  const isSpoilt = mine.barred[0] === 1;
  const losses = lossesAgainst(game, 1, Float64Array.of(1), new Float64Array(theirs.firsts[theirs.sets]));
  if (isSpoilt) {
    // Any risk spoils a certain win. The reply that matters is the one that leaves the least chance.
    losses.fill(0);
    for (const { reply, chance, isSuccess } of ends) if (isSuccess) losses[reply] += chance;
  }
  const best = new Float64Array(losses.length);
  const loss = 0 - backUp(theirs, losses, best);
  const plan = realize(theirs, best, best);

  const endings = { won: 0, lost: 0, ended: 0, endless: 0 };
  const lengths: number[] = [];
  for (const { ending, reply, chance, turns } of ends) {
    if (plan[reply] === 0) continue;
    endings[ending] += chance;
    lengths[turns] = (lengths[turns] ?? 0) + chance;
  }
  const probabilities = Array.from(lengths, (chance = 0) => chance);
  return {
    value: worthOf(rules, isSpoilt ? Infinity : loss),
    ...(opponents.size > 0 && { opponent: opponents.size > 1 ? 'mixed' : [...opponents][0] }),
    endings,
    turns: {
      mean: probabilities.reduce((sum, chance, turns) => sum + chance * turns, 0),
      probabilities,
      unaccounted: 0,
    },
  };
}
