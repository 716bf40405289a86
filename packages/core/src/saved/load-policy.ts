// This file must lead to no search, so that a bundle which only plays a saved policy stays small.
import { describeMove, findMove, type Move } from '../play/play';
import { type MixItem, type Round, type RoundItem, roundIn } from '../play/round';
import { TurnwiseError } from '../spec/errors';
import type { GameSpec, State } from '../spec/game-spec';
import { costOf } from '../spec/moves';
import { startOf } from '../spec/outcomes';
import { type Rules, rulesWithView } from '../spec/rules';
import { showValue } from '../spec/show';
import { lookUpIn, StateNumbers, type StoredMix, type StoredPolicy } from './policy-table';
import { openPlayer } from './saved-player';

/** A saved player's move. It has no value. */
export interface SavedMove extends Move {
  /** In a round: how often to pick each item. */
  readonly mix?: readonly MixItem[];
  /** In a round: the opponent's mix. */
  readonly opponentMix?: readonly MixItem[];
}

/**
 * Loads a saved policy, as `loadPlayer` does. It loads no other kind of player, so a bundler leaves the solver out. The
 * policy throws in a state that was not saved.
 *
 * @param spec The rules that it was saved for.
 * @param data What `savePlayer` returned, or a copy that has been through JSON.
 * @example
 * const policy = loadPolicy(spec, savePlayer(solve(spec).policy));
 */
export function loadPolicy<S>(spec: GameSpec<S>, data: unknown): (state: S) => SavedMove | undefined {
  const rules = rulesWithView(spec);
  const { kind, content } = openPlayer(rules, data);
  if (kind !== 'policy') throw new TurnwiseError('This saved player is not a policy. Load it with loadPlayer.');
  return policyFrom(rules, content as StoredPolicy) as (state: S) => SavedMove | undefined;
}

export function policyFrom(rules: Rules, stored: StoredPolicy): (state: State) => SavedMove | undefined {
  const numbers = new StateNumbers(rules.state, stored.opaque);
  const lookUp = lookUpIn(stored);
  return (given) => {
    const { state, ending } = startOf(rules, given);
    const answer = ending ? null : lookUp(numbers.numberOf(state));
    if (answer === null) return undefined;
    if (!answer) {
      throw new TurnwiseError(
        `The saved policy has no move for ${showValue(state)}, which its own play does not reach. To answer after any play, save it with reach: 'all'.`,
      );
    }
    const [action, index, mixes] = answer;
    if (!mixes) return describeMove(findMove(rules, state, { action, index }), state);
    const [reply, mine, theirs] = mixes;
    const cost = costOf(findMove(rules, state, { action, index, reply }), state);
    const round = roundIn(rules, state) as Round;
    return {
      action,
      ...round.mine[index],
      reply,
      cost,
      mix: mixIn(round.mine, mine),
      opponentMix: mixIn(round.theirs, theirs),
    };
  };
}

function mixIn(items: readonly RoundItem[], mix: StoredMix): MixItem[] {
  return mix.map(([index, probability]) => ({ ...items[index], probability }));
}
