// One of a simulation's games that stands for the rest, with the bot's opinion of every move in it.
import type { Ending, State } from '@turnwise/core';
import { describeMove, endingOf, isOpponentTurn, moveWithId, type Rules, roundIn } from '@turnwise/core/internal';
import type { AdvisedMove, Bot, EndingCounts } from '@turnwise/players';
import type { GameObserver } from '@turnwise/players/internal';
import { type NamedMove, namedMove } from '../plain-data';
import { mostTypical, type Sample } from '../typical/sample';

/** A turn of a game that the bot played. */
export interface MeasuredTurn<S = State> {
  /** The state in which the choice is due. */
  readonly state: S;
  /** Whether the choice is the opponent's. */
  readonly opponent: boolean;
  /** The move that was played: in a round, the pair that was drawn. */
  readonly played: NamedMove;
  /** What came of it. */
  readonly outcome: { readonly state: S; readonly gain: number; readonly ending?: Ending };
  /** Each legal move with the bot's value of it, the best first. In a round, the player's items. */
  readonly moves: readonly Omit<AdvisedMove, 'item'>[];
}

type ObservedTurn = Parameters<NonNullable<GameObserver['onTurn']>>;

const KEPT_GAMES = 101;

/** Keeps the first games of a simulation. */
export class GameRecorder {
  private readonly games: (Sample & { readonly played: ObservedTurn[] })[] = [];
  private played: ObservedTurn[] = [];

  readonly observer: GameObserver = {
    onTurn: (...turn) => void this.played.push(turn),
    onGame: (end, value = 0) => {
      const { games, played } = this;
      const ending = end === 'unfinished' ? 'endless' : end;
      if (games.length < KEPT_GAMES) games.push({ seed: games.length, ending, turns: played.length, value, played });
      this.played = [];
    },
  };

  typicalLine(rules: Rules, endings: EndingCounts, advise: Bot['advise']): MeasuredTurn[] {
    const { played } = mostTypical(this.games, { ...endings, endless: endings.unfinished });
    return played.map(([state, move, after, gain]) => ({
      state,
      opponent: isOpponentTurn(rules, state) && !roundIn(rules, state),
      played: namedMove(describeMove(moveWithId(rules, state, move), state)),
      outcome: { state: after, gain, ending: endingOf(rules, after) },
      moves: advise(state).map(({ item: _, ...advice }) => advice),
    }));
  }
}
