// A player is a function, which cannot be sent to a thread. What it was made from can.
import type { BotOptions, MctsOptions } from '@turnwise/players';
import type { LearnedModel, Practice } from '@turnwise/players/internal';

export type Origin =
  | 'random'
  | { readonly file: string; readonly options: BotOptions }
  | { readonly bot: BotOptions; readonly practice: Practice }
  | { readonly mcts: MctsOptions }
  | { readonly skill: LearnedModel };

const origins = new WeakMap<object, Origin>();

/** Records what a player was made from, and returns it. */
export function madeFrom<P extends object>(origin: Origin, player: P): P {
  origins.set(player, origin);
  return player;
}

/** Undefined for best play, whose tables are too large to copy. */
export function originOf(player: unknown): Origin | undefined {
  return player === 'random' ? player : origins.get(player as object);
}
