import { type Mixes, type Round, type State, TurnwiseError } from '@turnwise/core';
import { readMix, readMixes } from '@turnwise/core/internal';
import type { Agent } from './agent';

/** A side's chance of each of its items. */
export type ItemProbabilities = readonly number[];

/**
 * What both sides play in the round made from `state`. A side with no agent takes any item. One agent may play for
 * both.
 */
export function sharesIn(
  round: Round,
  state: State,
  player: Agent | undefined,
  opponent: Agent | undefined,
): [ItemProbabilities, ItemProbabilities] {
  const own = player && readMixes(round, player.ask(state));
  const theirs = opponent === player ? own?.theirs : opponent && readReply(round, opponent.ask(state));
  if (opponent && !theirs) {
    throw new TurnwiseError(
      `Both sides choose in ${round.action}, and the strategy gave only the player's choice. Return { mix, opponentMix }, or give the opponent a player of its own.`,
    );
  }
  return [own?.mine ?? evenly(round.mine.length), theirs ?? evenly(round.theirs.length)];
}

/** The opponent's own strategy names its items as the player's does, unless it gives both mixes, as a policy does. */
function readReply(round: Round, answer: unknown): ItemProbabilities {
  return readMix(round.theirs, (answer as Mixes | undefined)?.opponentMix ?? answer);
}

function evenly(count: number): ItemProbabilities {
  return Array(count).fill(1 / count);
}
