import { createHash } from 'node:crypto';
import {
  type Analysis,
  type GameSpec,
  type Move,
  type MoveName,
  type MoveValue,
  type Outcome,
  type Play,
  type Position,
  play,
  type State,
} from '@turnwise/core';
import {
  isHopeless,
  isSameMove,
  measureOf,
  showCount,
  showNamedWorth,
  showNumber,
  showPercent,
  withHintNote,
} from '@turnwise/core/internal';
import { showChange } from '../../terminal/changes';
import { showState } from '../../terminal/line';
import { showMoveValue } from '../../terminal/move-value';
import { colors, safeText } from '../../terminal/text';

/** A move that was made. */
interface Played {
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
  /** Values every state that can follow this one, or the start. */
  readonly analyse: (from?: State) => Analysis;
}

/** An opponent that can move for ever must not hang the terminal. After this many moves, the user chooses for it. */
const MOST_REPLIES = 200;

/** A game played by hand. It prints nothing itself: each method returns what there is to say. */
export class Session {
  private readonly game: Play;
  private readonly opening: Outcome;
  private readonly history: Played[] = [];
  private readonly firstAnalysis: Analysis;
  private analysis: Analysis;
  /** The analysis covers play from this turn on. */
  private analysedFrom = 0;

  constructor(
    private readonly spec: GameSpec,
    private readonly options: SessionOptions,
  ) {
    this.game = play(spec);
    this.opening = this.roll(this.game.openings(options.from), 0);
    this.analysis = this.firstAnalysis = options.analyse();
  }

  get state(): State {
    return (this.history.at(-1)?.outcome ?? this.opening).state;
  }

  get moves(): Move[] {
    return this.game.moves(this.state);
  }

  /** The turn and the state, or the result of the game. */
  get heading(): string {
    const { spec, state } = this;
    const whose = this.game.isOpponentTurn(state) ? ', for the opponent' : '';
    const title = this.moves.length > 0 ? colors.bold(`Turn ${this.history.length + 1}${whose}`) : this.result();
    const picture = showState(spec, state);
    return `${title}${picture.includes('\n') || this.moves.length === 0 ? '\n' : '  '}${picture}`;
  }

  begin(): string[] {
    const { analysis } = this;
    const outlook =
      analysis.status === 'stopped'
        ? `The game is too large to analyse within the limits (${analysis.reason}), so moves are not judged. A hint tries again from where you are.`
        : `With best play: ${this.describe(analysis.value)}.${this.spec.objective === 'winChance' ? '' : ' Values count from the turn in hand.'}`;
    return [withHintNote(outlook, analysis.at && analysis.assumes), ...this.reply()];
  }

  move(move: Move): string[] {
    return [this.make(move, true), ...this.reply()];
  }

  /** Takes back the user's last move, and the replies to it. */
  undo(): string[] {
    const last = this.history.findLastIndex(({ byUser }) => byUser);
    if (last < 0) return ['There is no move to undo.'];
    this.history.length = last;
    if (last < this.analysedFrom) [this.analysis, this.analysedFrom] = [this.firstAnalysis, 0];
    return [`Back to turn ${last + 1}.`];
  }

  /** What each of `moves` is worth, or undefined if the rest of the game is too large to tell. */
  hints(): string[] | undefined {
    if (!this.position()) {
      const fresh = this.options.analyse(this.state);
      if (fresh.at) [this.analysis, this.analysedFrom] = [fresh, this.history.length];
    }
    const position = this.position();
    return position?.moves.map((move) => {
      const isBest = move === position.best && (position.opponent || !isHopeless(this.spec, move.value));
      return (
        this.named(showMoveValue(this.spec, move, position.value), move.value) + (isBest ? colors.green('  best') : '')
      );
    });
  }

  private position(): Position | undefined {
    return this.analysis.at?.(this.state);
  }

  private reply(): string[] {
    const said: string[] = [];
    while (!this.options.bothSides && this.spec.isOpponentTurn && said.length < MOST_REPLIES) {
      const position = this.position();
      if (!position?.opponent || !position.best) break;
      said.push(this.make(position.best, false));
    }
    return said;
  }

  private make(move: MoveName, byUser: boolean): string {
    const position = this.position();
    const judged = position?.moves.find((legal) => isSameMove(legal, move));
    const who = this.game.isOpponentTurn(this.state) ? 'opponent: ' : '';
    const step = this.roll(this.game.outcomes(this.state, move), this.history.length + 1);
    this.history.push({ outcome: step, cost: step.cost, byUser, optimal: judged?.optimal });

    const effects = [
      ...step.changes.map(showChange),
      ...(this.spec.objective === 'maxScore' && step.gain !== 0 ? [`gains ${showNumber(step.gain)}`] : []),
    ];
    const odds = step.probability < 1 - 1e-12 ? ` (a ${showPercent(step.probability)} chance)` : '';
    const line = `${this.history.length}. ${who}${colors.bold(safeText(step.label))}: ${effects.join(', ') || 'nothing changes'}${odds}`;
    if (!byUser || !position?.best || !judged) return line;
    const verdict = this.judge(judged, position.best, position.opponent);
    return `${line}\n   ${verdict}`;
  }

  private judge(move: MoveValue, best: MoveValue, forOpponent: boolean): string {
    if (!move.optimal) {
      const worth = this.named(showMoveValue(this.spec, move, best.value), move.value);
      return `A mistake: ${worth}. Best was ${safeText(best.label)}: ${this.describe(best.value)}.`;
    }
    const isLost = isHopeless(this.spec, best.value) && !forOpponent;
    return isLost ? colors.dim(`No move was better: ${this.describe(best.value)}.`) : colors.green('A best move.');
  }

  private result(): string {
    const { spec, history, opening } = this;
    const ending = this.game.ending(this.state);
    const word = { won: colors.green('Won'), ended: colors.yellow('Ended'), lost: colors.red('Lost') }[
      ending ?? 'lost'
    ];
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
    return `${colors.bold(word)} after ${showCount(history.length, 'turn')}${ending ? '' : ', with no legal move'}${total}.${review}`;
  }

  private describe(value: number | null): string {
    return showNamedWorth(this.spec, value);
  }

  private named(shown: string, value: number | null): string {
    return value === null ? shown : `${measureOf(this.spec)} ${shown}`;
  }

  /** The luck of a turn depends only on the seed and the turn's number, so undo does not buy a new roll. */
  private roll<T extends Outcome>(outcomes: readonly T[], turn: number): T {
    let luck = createHash('sha256').update(`${this.options.seed} ${turn}`).digest().readUIntBE(0, 6) / 2 ** 48;
    for (const outcome of outcomes) {
      luck -= outcome.probability;
      if (luck < 0) return outcome;
    }
    return outcomes[outcomes.length - 1];
  }
}
