import type { GameSpec, Move, OwnMove, State } from '@turnwise/core';
import { rollOpening, showCount, showNumber } from '@turnwise/core/internal';
import { type Bot, bot } from '@turnwise/players';
import { BlindGame, type BlindPosition, type BlindTurn } from '@turnwise/workbench/internal';
import { showState } from '../../terminal/line';
import { colors, safeText } from '../../terminal/text';
import { luckOf, type PlayedByHand, showEnding } from './session';

/** A game with a `view`, played by hand against the bot. It shows only what the player sees. */
export class BlindSession implements PlayedByHand {
  private readonly game: BlindGame;
  private readonly bot: Bot;
  private readonly opening: BlindPosition;
  private readonly openingGain: number;
  private readonly turns: BlindTurn[] = [];

  constructor(
    private readonly spec: GameSpec,
    private readonly seed: string,
    from: State | undefined,
  ) {
    this.game = new BlindGame(spec);
    this.bot = bot(spec, { from });
    const opening = rollOpening(spec, from, luckOf(seed, 0));
    this.opening = this.game.open(opening);
    this.openingGain = opening.gain;
  }

  get moves(): Move[] {
    return this.game.choices(this.position)[0].map((choice) => ({ ...choice, cost: 0 }));
  }

  get heading(): string {
    const { spec, position, turns } = this;
    const picture = showState(spec, this.game.viewFor(position, 0));
    if (this.moves.length > 0)
      return `${colors.bold(`Turn ${turns.length + 1}`)}${picture.includes('\n') ? '\n' : '  '}${picture}`;
    const score = turns.reduce((sum, { gain }) => sum + gain, this.openingGain);
    const total = spec.objective === 'maxScore' ? `, with a score of ${showNumber(score)}` : '';
    return `${showEnding(position.ending)} after ${showCount(turns.length, 'turn')}${total}.\n${picture}`;
  }

  begin(): string[] {
    return ['You see only your own view, and so does the bot that gives hints and plays the opponent.', ...this.move()];
  }

  move(move?: Move): string[] {
    const played = this.game.playOn(this.position, move as OwnMove | undefined, this.bot, (roll) =>
      luckOf(this.seed, roll),
    );
    return played.map((turn) => {
      const who = turn.move ? colors.bold(safeText(turn.move.label)) : 'the opponent moves';
      return `${this.turns.push(turn)}. ${who}: ${turn.changes.map(safeText).join(', ') || 'you see no change'}`;
    });
  }

  undo(): string[] {
    const last = this.turns.findLastIndex(({ move }) => move);
    if (last < 0) return ['There is no move to undo.'];
    this.turns.length = last;
    return [`Back to turn ${last + 1}.`];
  }

  hints(): string[] {
    return this.game
      .hints(this.bot, this.position)
      .map(({ worth, praise }) => `${worth}  ${colors.green(praise)}`.trimEnd());
  }

  hintNote(): string[] {
    return [];
  }

  private get position(): BlindPosition {
    return this.turns.at(-1)?.position ?? this.opening;
  }
}
