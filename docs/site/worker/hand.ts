import {
  drawFrom,
  fewOutcomes,
  isHopeless,
  isSameMove,
  rollMove,
  rollOpening,
  showEstimate,
} from '@turnwise/core/internal';
import { Coach, PROVING_MS } from '@turnwise/workbench/internal';
import { analyse, type MoveName, play, type State } from 'turnwise';
import { blindOffers, blindOpening } from './blind-hand';
import { specOf } from './game';
import { gradeOf, noted } from './grade';
import { onProgress } from './progress';
import type { Setup } from './protocol';
import { remember } from './remember';
import { type Mixes, type Moment, mixesOf, momentOf } from './views';

/** A game that does not fit these is solved from the position in hand, or else played by the bot. */
const WHOLE_GAME = { maxStates: 2_000_000, timeLimit: 5000 };
const MOST_OUTCOMES_SHOWN = 12;

/** A button of the panel. */
interface Offer {
  readonly label: string;
  readonly worth: string;
  readonly praise: string;
  /** What comes of it. The dice are rolled beforehand, and the page does not show them. */
  readonly next: Moment;
  /** All that could come of it, if the reader may pick one. */
  readonly outcomes: readonly Moment[];
}

const adviserOf = remember((setup: Setup) => {
  const spec = specOf(setup);
  const options = { hints: setup.hints, onProgress };
  return new Coach(spec, { ...options, timeLimit: PROVING_MS }, analyse(spec, { ...options, ...WHOLE_GAME }));
});

const roll = (setup: Setup, state: State, move: MoveName): Moment =>
  momentOf(specOf(setup), rollMove(specOf(setup), state, move, Math.random()), state);

export const opening = (setup: Setup): Moment =>
  specOf(setup).view
    ? blindOpening(setup)
    : momentOf(specOf(setup), rollOpening(specOf(setup), undefined, Math.random()));

/** The choice in a state: what it is worth, and what there is to choose. */
export function position(setup: Setup, state: State) {
  const spec = specOf(setup);
  if (spec.view) return { offers: blindOffers(setup, state) };
  const game = play(spec);
  if (game.ending(state)) return { offers: [] };

  const adviser = adviserOf(setup);
  const here = adviser.at(state);
  const isOpponentTurn = game.isOpponentTurn(state);
  const isLost = !isOpponentTurn && !here.bracket && isHopeless(spec, here.value);
  const { offers, mixes } = roundIn(setup, state) ?? { offers: movesIn(setup, state) };
  const status = here.bracket ? 'stopped' : here.value === null ? 'unsolvable' : 'solved';
  return {
    verdict: {
      grade: gradeOf({ status, assumes: adviser.assumes }),
      headline: noted(`Best play from here: ${showEstimate(spec, here)}.`, adviser.assumes),
    },
    isOpponentTurn,
    mixes,
    offers: isLost ? offers.map((offer) => ({ ...offer, praise: '' })) : offers,
  };
}

function movesIn(setup: Setup, state: State): Offer[] {
  const [spec, adviser] = [specOf(setup), adviserOf(setup)];
  const { best } = adviser.at(state);
  return adviser.moves(state).map((move) => {
    const outcomes = fewOutcomes(spec, state, move) ?? [];
    const mayPick = outcomes.length > 1 && outcomes.length <= MOST_OUTCOMES_SHOWN;
    return {
      label: move.label,
      worth: showEstimate(spec, move),
      praise: move.optimal ? 'best' : isSameMove(move, best) ? 'best so far' : '',
      next: roll(setup, state, move),
      outcomes: mayPick ? outcomes.map((step) => momentOf(spec, step, state)) : [],
    };
  });
}

/** Where both sides choose at once, the opponent draws from its mix before the reader has chosen. */
function roundIn(setup: Setup, state: State): { offers: Offer[]; mixes?: Mixes } | undefined {
  const spec = specOf(setup);
  const round = adviserOf(setup).round(state);
  if (!round) return undefined;
  const mixes = mixesOf({ mix: round.mine, opponentMix: round.theirs }) as Mixes;
  const played = round.theirs.filter(({ probability }) => probability > 0);
  const reply = drawFrom(played, Math.random()).index;
  const offers = round.mine.map((item) => ({
    label: `${round.action} ${item.label}`,
    worth: showEstimate(spec, item),
    praise: item.probability > 0 ? 'in the mix' : '',
    next: roll(setup, state, { action: round.action, index: item.index, reply }),
    outcomes: [],
  }));
  return { offers, mixes };
}
