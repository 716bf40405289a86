// By hand, in a game with a `view`. A moment shows the player's view, and carries the true position unseen as its `state`.
import { commit, rollOpening } from '@turnwise/core/internal';
import { BlindGame, type BlindPosition } from '@turnwise/workbench/internal';
import { bot, type Outcome, type OwnMove, type State } from 'turnwise';
import { specOf } from './game';
import type { Setup } from './protocol';
import { remember } from './remember';
import { type Moment, momentOf } from './views';

const tableOf = remember((setup: Setup) => ({ game: new BlindGame(specOf(setup)), player: bot(specOf(setup)) }));

/** The player's next choice, after its move and all the opponent's replies. */
function momentAfter(setup: Setup, from: BlindPosition, move: OwnMove | undefined, gained = 0): Moment {
  const { game, player } = tableOf(setup);
  const turns = game.playOn(from, move, player, Math.random);
  const { state, ending, pasts } = turns.at(-1)?.position ?? from;
  const view = game.viewFor({ state, ending, pasts }, 0);
  const { changes } = commit(game.rules, game.viewFor(from, 0), view);
  const score = turns.reduce((sum, { gain }) => sum + gain, gained);
  const seen: Outcome = { state: view, ending, probability: 1, gain: ending ? score : 0 };
  // An item may hold a function, which cannot leave the worker.
  const plain = pasts.map((past) =>
    past.map(({ view, move }) => ({ view, move: move && { ...move, item: undefined } })),
  );
  return {
    ...momentOf(specOf(setup), { ...seen, label: move?.label, changes }, game.viewFor(from, 0)),
    state: { state, ending, pasts: plain, score },
  };
}

export function blindOpening(setup: Setup): Moment {
  const opening = rollOpening(specOf(setup), undefined, Math.random());
  return momentAfter(setup, tableOf(setup).game.open(opening), undefined, opening.gain);
}

export function blindOffers(setup: Setup, held: State) {
  const { game, player } = tableOf(setup);
  const position = held as unknown as BlindPosition & { score: number };
  const hints = game.hints(player, position);
  return game.choices(position)[0].map((choice, at) => ({
    label: choice.label,
    ...hints[at],
    next: momentAfter(setup, position, choice, position.score),
    outcomes: [] as Moment[],
  }));
}
