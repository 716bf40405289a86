// Rounds, for the reference solver. It solves no matrix: a side held to its mixes leaves an ordinary game, and if holding
// either side gives the same values, those are the true ones, whoever found the mixes.

import { type MixItem, showValue } from '@turnwise/core';
import type { Rules, Stakes } from '@turnwise/core/internal';
import { analyse } from '@turnwise/workbench';
import { certainToSucceed, type ListedState, valuesOf } from './reference';

type Shares = readonly Pick<MixItem, 'index' | 'probability'>[];

/** A round in which one side must play this mix. The other side has a move for each of its items. */
export function heldToMix(round: ListedState, mix: Shares, isOpponents: boolean): ListedState {
  const { moves, columns = 1 } = round;
  const played = mix.filter(({ probability }) => probability > 0);
  const replies = Array.from({ length: isOpponents ? moves.length / columns : columns }, (_, reply) => {
    const pairOf = (index: number) => moves[isOpponents ? reply * columns + index : index * columns + reply];
    return {
      action: moves[0].action,
      index: reply,
      cost: played.reduce((sum, { index, probability }) => sum + probability * pairOf(index).cost, 0),
      branches: played.flatMap(({ index, probability }) =>
        pairOf(index).branches.map((branch) => ({ ...branch, probability: probability * branch.probability })),
      ),
    };
  });
  return { state: round.state, opponent: !isOpponents, moves: replies };
}

/**
 * Ends the game at once wherever no success is certain. To keep it so in a round, the opponent may need a threat that
 * grows ever rarer, and no fixed mix does that.
 */
export function withoutHopeless(positions: readonly ListedState[], stakes: Stakes): ListedState[] {
  const safe = stakes.isChance ? undefined : certainToSucceed(positions, stakes);
  return positions.map((position, place) =>
    position.columns && safe?.[place] === false ? { state: position.state, opponent: false, moves: [] } : position,
  );
}

/** Each position's value, in a game of any kind. Undefined if it cannot be found by these means. */
export function trueValuesOf(positions: readonly ListedState[], rules: Rules): number[] | undefined {
  if (!rules.simultaneous) return valuesOf(positions, rules.stakes);
  const { at } = analyse(rules.spec, { hints: false, audit: false });
  if (!at) return undefined;
  const hopeful = withoutHopeless(positions, rules.stakes);
  const rounds = hopeful.map(({ state, columns }) => (state && columns ? at(state).round : undefined));
  const [mine, theirs] = (['mine', 'theirs'] as const).map((side) => {
    const held = hopeful.map((position, place) => {
      const mix = rounds[place]?.[side];
      return mix ? heldToMix(position, mix, side === 'theirs') : position;
    });
    return valuesOf(held, rules.stakes);
  });
  if (!mine || !theirs) return undefined;
  const place = mine.findLastIndex((value, place) => rules.stakes.differ(value, theirs[place]));
  if (place < 0) return mine;
  const where = showValue(positions[place].state);
  throw new Error(`Turnwise's own mixes are at fault: from ${where} they earn ${mine[place]} and ${theirs[place]}.`);
}
