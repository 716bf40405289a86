import { type GameSpec, type Policy, type SavedPlayer, type SaveOptions, TurnwiseError } from '@turnwise/core';
import {
  openPlayer,
  policyFrom,
  problemOf,
  rulesWithView,
  type StoredPolicy,
  sealPlayer,
  storePolicy,
} from '@turnwise/core/internal';
import { type Bot, type BotOptions, botWith } from '../bot/bot';
import type { Practice } from '../bot/methods';
import type { AdvisedMove } from '../kit/advice';
import { type LearnedModel, modelOf, playerWith } from '../learn/player';
import { type Player, type PlayerMove, specOf } from '../simulate/key-policy';
import { fromExactJson, toExactJson } from './exact-json';

/** What {@link loadPlayer} returns. */
export interface LoadedPlayer<S> {
  /** Its move. In a game with a `view`, it takes what a {@link Bot} does. */
  (...asked: Parameters<Bot<S>['advise']>): PlayerMove | undefined;
  /** Of a bot: each legal move with its value, the best first. */
  advise?(...asked: Parameters<Bot<S>['advise']>): AdvisedMove[];
}

/** Options of {@link loadPlayer}. They take the place of a saved bot's own, so that one file gives several levels. */
export type LoadOptions = Pick<BotOptions, 'effort' | 'timeLimit' | 'seed' | 'signal'>;

interface StoredBot {
  readonly options: BotOptions;
  readonly practice: Practice;
}

/**
 * Turns a policy from `solve`, a learned player or a bot into plain JSON, for {@link loadPlayer}.
 *
 * @param player The player itself, and not a function that calls it.
 * @param options For a policy: which states to save, and the limits on that.
 * @example
 * const text = JSON.stringify(savePlayer(bot(spec)));
 */
export function savePlayer<S>(player: ((state: S) => unknown) | undefined, options: SaveOptions = {}): SavedPlayer {
  const problem = player && problemOf(player as Policy);
  if (problem) return sealPlayer(problem.rules, 'policy', storePolicy(player as Policy, problem, options));
  const { practice, options: given, spec = player && specOf(player) } = (player ?? {}) as Partial<Bot>;
  const model = player && modelOf(player);
  if (spec && model) return sealPlayer(rulesWithView(spec), 'learned', toExactJson(model));
  if (spec && practice) {
    const stored: StoredBot = { practice, options: { ...given, signal: undefined, onProgress: undefined } };
    return sealPlayer(rulesWithView(spec), 'bot', toExactJson(stored));
  }
  throw new TurnwiseError(
    'savePlayer takes a policy from solve, a learned player or a bot. A game with no dice and no opponent has a plan and no policy, and a policy for a game with a view cannot be saved: save a bot for those.',
  );
}

/**
 * Loads a saved player, which plays as the original did. It runs no code from the data, and throws if that is damaged or
 * was saved for another game. In a bundle that needs only policies, `loadPolicy` is far smaller.
 *
 * @param spec The rules that it was saved for.
 * @param data What {@link savePlayer} returned, or a copy that has been through JSON.
 * @param options For a bot: how hard to think now.
 * @example
 * const easy = loadPlayer(spec, JSON.parse(text), { effort: 10 });
 */
export function loadPlayer<S>(spec: GameSpec<S>, data: unknown, options: LoadOptions = {}): LoadedPlayer<S> {
  const rules = rulesWithView(spec);
  const { kind, content } = openPlayer(rules, data);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  if (kind === 'bot') {
    const stored = fromExactJson(content) as StoredBot;
    return botWith(rules.spec, { ...stored.options, ...given }, stored.practice) as Bot<S>;
  }
  for (const name in given) throw new TurnwiseError(`The option ${name} is for a saved bot, and this is none.`);
  if (kind === 'policy') return policyFrom(rules, content as StoredPolicy) as Player<S>;
  return playerWith(rules.spec, fromExactJson(content) as LearnedModel) as Player<S>;
}
