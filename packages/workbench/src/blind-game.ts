// A game with a `view`, a move at a time, with what each side has seen of it.

import type { GameSpec, MoveName, Outcome, OwnMove, Past, State, ViewStrategy } from '@turnwise/core';
import {
  choicesAmong,
  copyState,
  describeMisfit,
  drawFrom,
  frozenCopy,
  isOpponentTurn,
  isSameMove,
  legalMoves,
  measureOf,
  type Rules,
  rollMove,
  rulesWithView,
  sharesOf,
  showShare,
  showWorth,
  sidesIn,
  viewOf,
} from '@turnwise/core/internal';
import type { Seat } from '@turnwise/numerics';
import type { Bot } from '@turnwise/players';
import { changesBetween } from './report/changes';

/** Plain data. Only what `viewFor` makes of it may be shown to a side. */
export interface BlindPosition extends Pick<Outcome, 'state' | 'ending'> {
  /** By side. */
  readonly pasts: readonly Past[];
}

export type WeightedChoice = OwnMove & { readonly probability: number };

/** A turn as the player saw it. `move` is absent where only the opponent chose. Keep `gain` back until the end. */
export interface BlindTurn {
  readonly position: BlindPosition;
  readonly move: OwnMove | undefined;
  /** What changed in the player's view, in words. */
  readonly changes: readonly string[];
  readonly gain: number;
}

/** An opponent that can move for ever must not hang the game. */
const MOST_REPLIES = 1000;

export class BlindGame {
  readonly rules: Rules;

  constructor(spec: GameSpec) {
    this.rules = rulesWithView(spec);
  }

  open({ state, ending }: Outcome): BlindPosition {
    return { state, ending, pasts: sidesIn(this.rules).map(() => []) };
  }

  /** A finished state need not fit its fields, and `view` need not cope with that. If it cannot, the last view stands. */
  viewFor({ state, pasts }: BlindPosition, side: Seat): State {
    const { rules } = this;
    if (!describeMisfit(rules.state, state)) return frozenCopy(viewOf(rules, state, side), rules.state);
    const view = copyState(state, rules.opaque);
    try {
      rules.spec.view?.(view, side);
      return view;
    } catch {
      return pasts[side].at(-1)?.view ?? rules.start;
    }
  }

  /** By side. There are none for a side that is not to choose. */
  choices({ state }: BlindPosition): OwnMove[][] {
    const moves = legalMoves(this.rules, state);
    const mover = Number(moves.length > 0 && isOpponentTurn(this.rules, state));
    const isRound = moves[0]?.action.replies !== undefined;
    return ([0, 1] as const).map((side) => (isRound || side === mover ? choicesAmong(moves, state, side) : []));
  }

  /** How a strategy plays for a side that is to choose. */
  mixOf(strategy: ViewStrategy, position: BlindPosition, side: Seat): WeightedChoice[] {
    const [view, choices] = [this.viewFor(position, side), this.choices(position)[side]];
    const shares = sharesOf(this.rules, strategy(view, position.pasts[side], side), choices, view, side);
    return choices.flatMap((choice, at) => (shares[at] > 0 ? { ...choice, probability: shares[at] } : []));
  }

  /** The move that the sides' choices make up. */
  moveOf([mine, theirs]: readonly (OwnMove | undefined)[]): MoveName {
    const { action, index } = (mine ?? theirs) as OwnMove;
    return { action, index, reply: mine && theirs?.index };
  }

  after(position: BlindPosition, chosen: readonly (OwnMove | undefined)[], { state, ending }: Outcome): BlindPosition {
    const pasts = sidesIn(this.rules).map((side) => {
      const { action, item, index, label } = chosen[side] ?? {};
      const move = chosen[side] && { move: { action, item, index, label } as OwnMove };
      return [...position.pasts[side], { view: this.viewFor(position, side), ...move }];
    });
    return { state, ending, pasts };
  }

  /** Plays the player's move, if one is given, and then the opponent's until the player is to choose. */
  playOn(
    from: BlindPosition,
    move: OwnMove | undefined,
    opponent: ViewStrategy,
    luck: (roll: string) => number,
  ): BlindTurn[] {
    const turns: BlindTurn[] = [];
    for (let [position, mine] = [from, move]; turns.length < MOST_REPLIES; mine = undefined) {
      const [own, theirs] = this.choices(position);
      if (!mine && (own.length > 0 || theirs.length === 0)) break;
      const turn = position.pasts[0].length + 1;
      const reply = theirs.length > 0 ? drawFrom(this.mixOf(opponent, position, 1), luck(`${turn} mix`)) : undefined;
      const step = rollMove(this.rules.spec, position.state, this.moveOf([mine, reply]), luck(`${turn}`));
      const before = this.viewFor(position, 0);
      position = this.after(position, [mine, reply], step);
      turns.push({
        position,
        move: mine,
        changes: changesBetween(this.rules.spec, before, this.viewFor(position, 0)),
        gain: step.gain,
      });
    }
    return turns;
  }

  /** What the bot makes of each of the player's choices, from the player's view alone. */
  hints(bot: Bot, position: BlindPosition): { worth: string; praise: string }[] {
    const [choices] = this.choices(position);
    const advice = choices.length > 0 ? bot.advise(this.viewFor(position, 0), position.pasts[0], 0) : [];
    return choices.map((choice) => {
      const move = advice.find((advised) => isSameMove(advised, choice));
      const { value = Number.NaN, proven, probability } = move ?? {};
      // Beside best play, an estimate for another move would mislead.
      const hasValue = !Number.isNaN(value) && probability !== 0;
      const { spec } = this.rules;
      const amount = proven ? showWorth(spec, value) : `about ${showWorth(spec, Number(value.toPrecision(3)))}`;
      const worth = hasValue ? `${measureOf(spec)} ${amount}` : '';
      return {
        worth,
        praise: probability ? `play ${showShare(probability)}` : move === advice[0] ? "the bot's choice" : '',
      };
    });
  }
}
