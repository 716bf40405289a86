import { createHash } from 'node:crypto';
import {
  type GameSpec,
  type Hint,
  type Move,
  type MoveName,
  type Outcome,
  type Play,
  play,
  type State,
} from '@turnwise/core';
import {
  drawFrom,
  isSameMove,
  restsOn,
  rollMove,
  rollOpening,
  showCount,
  showEstimate,
  showNamedWorth,
  showNumber,
  showPercent,
  withHintNote,
} from '@turnwise/core/internal';
import type { Adviser, RoundAdvice } from '@turnwise/workbench/internal';
import { changesBetween } from '@turnwise/workbench/internal';
import { showState } from '../../terminal/line';
import { colors, safeText } from '../../terminal/text';
import { showHint, showJudgement } from './judgement';
import { showItemHint, showItemJudgement } from './round';

/** A move that was made. */
interface HistoryEntry {
  readonly outcome: Outcome;
  readonly cost: number;
  /** False where the opponent moved by itself. */
  readonly byUser: boolean;
  /** False where a better move existed, and undefined if that is not known. */
  readonly optimal: boolean | undefined;
}

export interface SessionOptions {
  readonly seed: string;
  readonly bothSides: boolean;
  /** Where play begins, in place of the start. */
  readonly from?: State;
  readonly adviser: Adviser;
}

/** What the terminal needs of a game that is played by hand. */
export type PlayedByHand = Pick<Session, 'moves' | 'heading' | 'begin' | 'move' | 'undo' | 'hints' | 'hintNote'>;

/** A turn's random number depends only on the seed and the turn's number, so undo gives no new roll. */
export function luckOf(seed: string, turn: number | string): number {
  return createHash('sha256').update(`${seed} ${turn}`).digest().readUIntBE(0, 6) / 2 ** 48;
}

/** With no legal move, the player has lost. */
export function showEnding(ending: Outcome['ending'] = 'lost'): string {
  return colors.bold({ won: colors.green('Won'), ended: colors.yellow('Ended'), lost: colors.red('Lost') }[ending]);
}

/** An opponent that can move for ever must not hang the terminal. After this many moves, the user chooses for it. */
const MOST_REPLIES = 200;

/** A game played by hand. It prints nothing itself: each method returns what there is to say. */
export class Session {
  private readonly game: Play;
  private readonly opening: Outcome;
  private readonly history: HistoryEntry[] = [];
  /** The hints that the user has been told of. */
  private readonly named = new Set<Hint>();

  constructor(
    private readonly spec: GameSpec,
    private readonly options: SessionOptions,
  ) {
    this.game = play(spec);
    this.opening = rollOpening(spec, options.from, luckOf(this.options.seed, 0));
  }

  get state(): State {
    return (this.history.at(-1)?.outcome ?? this.opening).state;
  }

  /** What the user may pick. In a round, that is an item of the player's, or a pair where the user plays both sides. */
  get moves(): Move[] {
    const round = this.options.bothSides ? undefined : this.game.round(this.state);
    return round?.mine.map((item) => ({ ...item, action: round.action, cost: 0 })) ?? this.game.moves(this.state);
  }

  /** The turn and the state, or the result of the game. */
  get heading(): string {
    const { spec, state } = this;
    const whose = this.game.isOpponentTurn(state)
      ? ', for the opponent'
      : this.game.round(state)
        ? ', both at once'
        : '';
    const title = this.moves.length > 0 ? colors.bold(`Turn ${this.history.length + 1}${whose}`) : this.result();
    const picture = showState(spec, state);
    return `${title}${picture.includes('\n') || this.moves.length === 0 ? '\n' : '  '}${picture}`;
  }

  begin(): string[] {
    const { spec } = this;
    const { adviser } = this.options;
    const { analysis } = adviser;
    const worth = analysis.at ? showNamedWorth(spec, analysis.value) : showEstimate(spec, adviser.at(this.state));
    const outlook = `With best play: ${worth}.${spec.objective === 'winChance' ? '' : ' Values count from the turn in hand.'}`;
    return [
      withHintNote(outlook, this.newHints()),
      ...(analysis.at
        ? []
        : [
            'The game is too large to list, so each position is solved as it comes. Where that fails, the bot gives a value with "about".',
          ]),
      ...this.reply(),
      ...this.hintNote(),
    ];
  }

  move(move: Move): string[] {
    const round = this.options.adviser.round(this.state);
    return [round ? this.playRound(round, move) : this.make(move, true), ...this.reply(), ...this.hintNote()];
  }

  /** Takes back the user's last move, and the replies to it. */
  undo(): string[] {
    const last = this.history.findLastIndex(({ byUser }) => byUser);
    if (last < 0) return ['There is no move to undo.'];
    this.history.length = last;
    return [`Back to turn ${last + 1}.`];
  }

  /** What each of `moves` is worth. */
  hints(): string[] {
    const { spec, state } = this;
    const { adviser } = this.options;
    const round = adviser.round(state);
    if (round && this.options.bothSides) return adviser.moves(state).map((pair) => showEstimate(spec, pair));
    if (round) return round.mine.map((item) => showItemHint(spec, item, adviser.at(state)));
    return adviser.moves(state).map((move) => showHint(spec, move, adviser.at(state), this.game.isOpponentTurn(state)));
  }

  /** A line that names the hints on which the latest advice rests, if the user has not been told of them. */
  hintNote(): string[] {
    return [restsOn(this.newHints())].filter(Boolean);
  }

  private newHints(): Hint[] {
    const hints = this.options.adviser.assumes.filter((hint) => !this.named.has(hint));
    for (const hint of hints) this.named.add(hint);
    return hints;
  }

  private reply(): string[] {
    const said: string[] = [];
    while (!this.options.bothSides && this.spec.isOpponentTurn && said.length < MOST_REPLIES) {
      const { state } = this;
      const best = this.moves.length > 0 && this.game.isOpponentTurn(state) && this.options.adviser.at(state).best;
      if (!best) break;
      said.push(this.make(best, false));
    }
    return said;
  }

  private make(move: MoveName, byUser: boolean): string {
    const { state } = this;
    const { adviser } = this.options;
    const judged = byUser ? adviser.moves(state).find((legal) => isSameMove(legal, move)) : undefined;
    const forOpponent = this.game.isOpponentTurn(state);
    const line = this.record(move, forOpponent ? 'opponent: ' : '', { byUser, optimal: judged?.optimal });
    return judged ? `${line}\n   ${showJudgement(this.spec, judged, adviser.at(state), forOpponent)}` : line;
  }

  /** The opponent's item is drawn from its mix, by a random number that does not depend on the user's pick. */
  private playRound(round: RoundAdvice, { action, index }: Move): string {
    const { bothSides, adviser } = this.options;
    const position = adviser.at(this.state);
    const mix = round.theirs.filter(({ probability }) => probability > 0);
    const pair = bothSides
      ? { action, index }
      : { action, index, reply: drawFrom(mix, luckOf(this.options.seed, `${this.history.length + 1} mix`)).index };
    const item = round.mine[bothSides ? Math.floor(index / round.theirs.length) : index];
    const line = this.record(pair, '', { byUser: true, optimal: item.optimal });
    return `${line}\n   ${showItemJudgement(this.spec, item, round, position)}`;
  }

  /** Plays a move, and says what came of it. */
  private record(move: MoveName, who: string, verdict: Pick<HistoryEntry, 'byUser' | 'optimal'>): string {
    const step = rollMove(this.spec, this.state, move, luckOf(this.options.seed, this.history.length + 1));
    const changes = changesBetween(this.spec, this.state, step.state);
    this.history.push({ outcome: step, cost: step.cost, ...verdict });

    const effects = [
      ...changes.map(safeText),
      ...(this.spec.objective === 'maxScore' && step.gain !== 0 ? [`gains ${showNumber(step.gain)}`] : []),
    ];
    const odds = step.probability < 1 - 1e-12 ? ` (a ${showPercent(step.probability)} chance)` : '';
    return `${this.history.length}. ${who}${colors.bold(safeText(step.label))}: ${effects.join(', ') || 'nothing changes'}${odds}`;
  }

  private result(): string {
    const { spec, history, opening } = this;
    const ending = this.game.ending(this.state);
    const cost = history.reduce((sum, move) => sum + move.cost, 0);
    const score = history.reduce((sum, move) => sum + move.outcome.gain, opening.gain);
    const total = {
      minCost: cost === history.length ? '' : `, at a cost of ${showNumber(cost)}`,
      maxScore: `, with a score of ${showNumber(score)}`,
      winChance: '',
    }[spec.objective ?? 'minCost'];
    const judged = history.filter(({ byUser, optimal }) => byUser && optimal !== undefined);
    const mistakes = judged.filter(({ optimal }) => !optimal).length;
    const review =
      judged.length > 0 ? ` ${showCount(mistakes, 'mistake')} in ${showCount(judged.length, 'move')}.` : '';
    return `${showEnding(ending)} after ${showCount(history.length, 'turn')}${ending ? '' : ', with no legal move'}${total}.${review}`;
  }
}
