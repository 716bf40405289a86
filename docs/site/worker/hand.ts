import { showNamedWorth } from '@turnwise/core/internal';
import { analyse, play, type State } from 'turnwise';
import { specOf } from './game';
import { onProgress } from './progress';
import type { Setup } from './protocol';
import { remember } from './remember';
import { momentOf } from './views';

/** A larger game can still be played, without values. */
const MOST_STATES = 2_000_000;

const analysisOf = remember((setup: Setup) =>
  analyse(specOf(setup), { hints: setup.hints, maxStates: MOST_STATES, onProgress }),
);

export function openings(setup: Setup) {
  const spec = specOf(setup);
  return play(spec)
    .openings()
    .map((opening) => momentOf(spec, opening));
}

/** The choice in a state: each legal move with its value and its outcomes. */
export function position(setup: Setup, state: State) {
  const spec = specOf(setup);
  const game = play(spec);
  const values = analysisOf(setup).at?.(state);
  return {
    isValued: values !== undefined,
    isOpponentTurn: !game.ending(state) && game.isOpponentTurn(state),
    moves: game.moves(state).map((move, at) => ({
      label: move.label,
      worth: values ? showNamedWorth(spec, values.moves[at].value) : '',
      isBest: values !== undefined && values.value !== null && values.moves[at].optimal,
      outcomes: game.outcomes(state, move).map((step) => momentOf(spec, step)),
    })),
  };
}
