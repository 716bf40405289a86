import type { Observation, OwnMove, State, ViewStrategy } from '@turnwise/core';
import {
  BOTH,
  choicesAmong,
  frozenCopy,
  moveWithId,
  refuseGiveaway,
  sharesOf,
  sidesIn,
  stateText,
  ViewAsker,
  viewOf,
} from '@turnwise/core/internal';
import type { Seat } from '@turnwise/numerics';
import type { Environment } from './environment';
import { drawItem } from './mixes';

/** So many offers are kept, to hold against those of histories that look alike. */
const KEPT_OFFERS = 4096;

/** In a game with a `view`: keeps what each side has seen and done, and shows its strategy nothing else. */
export class PastRecorder {
  /** Set when a side's choice is drawn at random. */
  hasDrawn = false;
  private readonly askers: (ViewAsker | undefined)[];
  private pasts: (readonly Observation[])[] = [];
  /** By side: a name for its past, as long as that is among those kept. */
  private known: (string | undefined)[] = [];
  private readonly offers = new Map<string, { id: number; offer: [State, OwnMove[]] }>();

  /** By side. Undefined plays at random. */
  constructor(
    private readonly env: Environment,
    strategies: readonly (ViewStrategy | undefined)[],
  ) {
    this.askers = strategies.map((strategy) => strategy && new ViewAsker(env.rules, strategy));
  }

  startGame(): void {
    this.pasts = [Object.freeze([]), Object.freeze([])];
    this.known = ['player', 'opponent'];
  }

  /** Each side's choice in the current state, if it has one: a position among the legal moves, or among its items. */
  choose(moves: readonly number[]): (number | undefined)[] {
    const { env } = this;
    const state = env.state();
    const legal = moves.map((move) => moveWithId(env.rules, state, move));
    this.hasDrawn = false;
    try {
      return sidesIn(env.rules).map((side) => {
        const choices = env.mover === BOTH || env.mover === side ? choicesAmong(legal, state, side) : [];
        const view = frozenCopy(viewOf(env.rules, state, side), env.rules.state);
        const place = choices.length > 0 ? this.draw(side, view, choices) : undefined;
        this.compareOffers(side, view, state, choices, place);
        let move = place === undefined ? undefined : choices[place];
        // An object that came from the state might hold a secret, so it is taken from the view.
        if (place !== undefined && this.askers[side] && move?.item instanceof Object) {
          const [id, at] = env.mover === BOTH ? [moves[0], place] : [moves[place], 0];
          move = choicesAmong([moveWithId(env.rules, view, id)], view, side)[at];
        }
        this.pasts[side] = Object.freeze([...this.pasts[side], Object.freeze(move ? { view, move } : { view })]);
        return place;
      });
    } catch (error) {
      throw env.checker.placed(error);
    }
  }

  finish(isOneGame: boolean): void {
    for (const asker of this.askers) asker?.checker.finish(isOneGame);
  }

  private draw(side: Seat, view: State, choices: readonly OwnMove[]): number {
    const asker = this.askers[side];
    const shares = asker
      ? sharesOf(this.env.rules, asker.ask(view, this.pasts[side], side), choices, view, side)
      : choices.map(() => 1 / choices.length);
    this.hasDrawn ||= !shares.includes(1);
    return drawItem(shares, this.env.random.fraction());
  }

  private compareOffers(side: Seat, view: State, state: State, choices: OwnMove[], place = -1): void {
    const { offers, known } = this;
    if (known[side] === undefined) return;
    const name = `${known[side]} ${stateText(view, this.env.rules.opaque)}`;
    if (!offers.has(name) && offers.size < KEPT_OFFERS) offers.set(name, { id: offers.size, offer: [state, choices] });
    const first = offers.get(name);
    known[side] = first && `${first.id} ${place}`;
    if (!first || choices.length === 0) return;
    if (first.offer[1].length === 0) first.offer = [state, choices];
    refuseGiveaway(side, [first.offer, [state, choices]]);
  }
}
