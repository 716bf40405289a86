import { asStored, endingOf, isOpponentTurn, viewOf } from '../spec/ask';
import { RuleError, TurnwiseError } from '../spec/errors';
import type { Ending, GameSpec, State } from '../spec/game-spec';
import { isLegal, type Outcome, offeredMoves, runSteps, type StepsResult } from '../spec/interpreter';
import { costOf, itemOf, itemsOf, labelOf, type MoveRef } from '../spec/moves';
import { comparable } from '../spec/opaque-fields';
import { hasOpeningSteps, openingsFrom, openingsOf, outcomesOf, startOf } from '../spec/outcomes';
import { type Rules, rulesWithView } from '../spec/rules';
import { SampledTurn } from '../spec/sampled-turn';
import { showValue } from '../spec/show';
import { type Change, commit, frozenCopy } from './commit';
import { matchMove } from './match-move';
import { RandomDice } from './random-dice';
import {
  drawFrom,
  indexIn,
  type Mix,
  type Mixes,
  mixOf,
  pairIndex,
  type Round,
  type RoundItem,
  readMix,
  roundIn,
} from './round';

/** A move, as a plan, a policy or a strategy names it. */
export interface MoveName {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The item, for an action made with `each`. */
  readonly item?: unknown;
  /** The item's position in its list. It tells equal items apart. */
  readonly index?: number;
  /** In a round: the position of the opponent's item. `item` and `index` then name the player's item, not the pair. */
  readonly reply?: number;
}

/** A legal move in some state. */
export interface Move extends MoveName {
  /** The item's position in its list; 0 without `each`. */
  readonly index: number;
  /** The move's name for people. */
  readonly label: string;
  /** What the move costs there. */
  readonly cost: number;
}

/** A move that was played, and what came of it. */
export interface Step<S = State> extends Move, Outcome<S> {
  /** What the move and the steps around it changed, as Immer patches. */
  readonly changes: readonly Change[];
}

/** A move that was played with sampled dice. Nothing has counted the other ways to the same state, so it has no probability. */
export type SampledStep<S = State> = Omit<Step<S>, 'probability'>;

/** A move, its label, or the name of an action that has one move. In a round, a side's item may be left to a draw from its mix. */
export type MoveToPlay = string | (MoveName & Partial<Mixes>);

/** Steps through a game by hand. States are frozen and share their unchanged parts, so undo is keeping the old one. */
export interface Play<S = State> {
  /**
   * The states in which the first choice can be due. There are several only if `beforeAction` rolls dice. Given `from`,
   * play opens there.
   */
  openings(from?: S): Outcome<S>[];
  /** How the game has finished in this state, if it has. */
  ending(state: S): Ending | undefined;
  /** Whether the choice here is the opponent's. */
  isOpponentTurn(state: S): boolean;
  /** What a side sees of an unfinished state: side 0 is the player, and 1 the opponent. Without a `view`, all of it. */
  view(state: S, side: 0 | 1): S;
  /** Each side's items, if both choose at once here. */
  round(state: S): Round | undefined;
  /** The legal moves. A finished state has none, and those of a round are its pairs of items. */
  moves(state: S): Move[];
  /** Every distinct result of a move: one, without dice. Throws if the move is not legal. */
  outcomes(state: S, move: MoveName): Step<S>[];
  /** One of the `openings`, with sampled dice. `random` is like `Math.random`, which is the default. */
  start(random?: () => number): Omit<Outcome<S>, 'probability'>;
  /** One of a move's `outcomes`, with sampled dice. It takes no longer where there are millions. */
  step(state: S, move: MoveToPlay, random?: () => number): SampledStep<S>;
}

/** Opens a game for stepping through by hand. */
export function play<S>(spec: GameSpec<S>): Play<S> {
  const rules = rulesWithView(spec);
  const game: Play = {
    openings: (from) =>
      merge(rules, openingsOf(rules, from)).map((open) => ({ ...open, state: frozenCopy(open.state, rules.state) })),
    ending: (state) => endingOf(rules, asStored(rules, state)),
    isOpponentTurn: (state) => isOpponentTurn(rules, asStored(rules, state)) && !game.round(state),
    view: (given, side) => placed(rules, given, (state) => frozenCopy(viewOf(rules, state, side), rules.state)),
    round: (given) => placed(rules, given, (state) => (endingOf(rules, state) ? undefined : roundIn(rules, state))),
    moves: (given) =>
      placed(rules, given, (state) => legalMoves(rules, state).map((move) => describeMove(move, state))),
    outcomes: (given, name) =>
      placed(rules, given, (state) => stepsOf(rules, state, findMove(rules, state, name, given))),
    start(random = Math.random) {
      const { probability: _, ...opening } = sampledOpening(rules, new SampledTurn(rules, new RandomDice(random)));
      return opening;
    },
    step: (given, name, random = Math.random) =>
      placed(rules, given, (state) => {
        const dice = new RandomDice(random);
        const move = findMove(rules, state, withItemsDrawn(rules, given, name, dice), given);
        const { probability: _, ...step } = sampledStep(rules, state, move, new SampledTurn(rules, dice));
        return step;
      }),
  };
  return game as Play<S>;
}

/** The moves that `when` offers and that do not reject themselves. */
export function legalMoves(rules: Rules, state: State): MoveRef[] {
  return movesOnOffer(rules, state).filter((move) => isLegal(rules, state, move));
}

function movesOnOffer(rules: Rules, state: State): MoveRef[] {
  return openingsOf(rules, state)[0].ending ? [] : offeredMoves(rules, state);
}

export function describeMove(move: MoveRef, state: State): Move {
  const { action, index } = move;
  return {
    action: action.name,
    item: itemOf(move, state),
    index,
    label: labelOf(move, state),
    cost: costOf(move, state),
  };
}

/** Plays a move, and returns each distinct outcome. */
export function stepsOf(rules: Rules, state: State, move: MoveRef): Step[] {
  return merge(rules, outcomesOf(rules, state, move)).map((outcome) => stepOf(rules, state, move, outcome));
}

export function stepOf(rules: Rules, state: State, move: MoveRef, outcome: Outcome): Step {
  const before = Object.isFrozen(state) ? state : frozenCopy(state, rules.state);
  const { action, item, index, label, cost } = describeMove(move, before);
  const { ending, probability, gain } = outcome;
  const { state: after, changes } = commit(rules, before, outcome.state);
  // Spelt out, because spreading three objects takes a third of the time of a long plan.
  return { action, item, index, label, cost, state: after, ending, probability, gain, changes };
}

/** Plays a legal move with these dice. Its `probability` is NaN. */
export function sampledStep(rules: Rules, state: State, move: MoveRef, dice: SampledTurn): Step {
  // The move is legal, so it does not reject itself.
  const { state: after, ending, gain } = runSteps(rules, { state, move }, dice) as StepsResult;
  return stepOf(rules, state, move, { state: after, ending, gain, probability: Number.NaN });
}

/** Opens play with these dice. Its `probability` is NaN. */
export function sampledOpening(rules: Rules, dice: SampledTurn): Outcome {
  const start = startOf(rules, undefined);
  function* oneRun(): Generator<Outcome> {
    const run = runSteps(rules, { state: start.state, move: undefined }, dice);
    if (run) yield { ...run, probability: Number.NaN };
  }
  const [opening] = hasOpeningSteps(rules, undefined, start) ? openingsFrom(rules, start.state, oneRun()) : [start];
  return { ...opening, state: frozenCopy(opening.state, rules.state) };
}

/** A policy's move names each side's likeliest item, but only a draw from its mix earns the value. */
function withItemsDrawn(rules: Rules, state: State, name: MoveToPlay, dice: RandomDice): MoveName {
  const round = typeof name === 'object' && (name?.mix || name?.opponentMix) && roundIn(rules, state);
  if (!round) {
    // With a `view`, a policy mixes whole moves.
    const mix = typeof name === 'object' && rules.spec.view && (name?.mix as (MoveName & Mix[number])[] | undefined);
    return mix ? drawFrom(mix, dice.fraction()) : (name as MoveName);
  }
  const draw = (items: readonly RoundItem[], mix: Mix): number =>
    drawFrom(mixOf(items, readMix(items, mix)), dice.fraction()).index;
  const mine = name.mix && { index: draw(round.mine, name.mix) };
  return { ...name, ...mine, reply: name.opponentMix ? draw(round.theirs, name.opponentMix) : (name.reply ?? -1) };
}

/** Whether two moves of one state are the same. Both must give their `index`. */
export function isSameMove(move: MoveName, other: MoveName | undefined): boolean {
  return move.action === other?.action && move.index === other.index;
}

/** The one of these moves that text names. */
export function moveNamed(moves: readonly Move[], text: string): Move | undefined {
  return matchMove(moves, text, {
    actionOf: (move) => move.action,
    indexOf: (move) => move.index,
    labelOf: (move) => move.label,
    itemsOf: () => [],
  });
}

/** The legal move with this name. If `state` is a copy, `given` is the caller's own, of which the item may be a part. */
export function findMove(rules: Rules, state: State, name: MoveName, given = state): MoveRef {
  const among = (moves: readonly MoveRef[]): MoveRef | undefined =>
    name?.reply !== undefined
      ? findPair(roundIn(rules, given), moves, name)
      : matchMove(moves, name, {
          actionOf: (move) => move.action.name,
          indexOf: (move) => move.index,
          labelOf: (move) => labelOf(move, state),
          itemsOf: (move) => itemsOf(move.action, given),
        });
  // To learn whether a move is legal is to play it, so a name that gives a position spares the other moves that.
  const exact = (name?.reply ?? name?.index) === undefined ? undefined : among(movesOnOffer(rules, state));
  if (exact && isLegal(rules, state, exact)) return exact;
  const legal = legalMoves(rules, state);
  const found = among(legal);
  if (found) return found;
  const labels = legal.map((move) => labelOf(move, state)).join(', ') || 'none';
  throw new TurnwiseError(`${showValue(name)} is not a legal move in ${showValue(state)}. Legal moves: ${labels}.`);
}

function findPair(round: Round | undefined, pairs: readonly MoveRef[], name: MoveName): MoveRef | undefined {
  const reply = round?.action === name.action ? round.theirs[name.reply as number] : undefined;
  return round && reply && pairs[pairIndex(round, indexIn(round.mine, name), reply.index)];
}

function merge(rules: Rules, outcomes: Iterable<Outcome>): Outcome[] {
  const distinct = new Map<string, Outcome>();
  for (const outcome of outcomes) {
    const key = JSON.stringify([comparable(outcome.state, rules.opaque), outcome.gain]);
    distinct.set(key, { ...outcome, probability: outcome.probability + (distinct.get(key)?.probability ?? 0) });
  }
  return [...distinct.values()];
}

/** Adds the state to the error of a rule. The moves that led there are the caller's to know. */
function placed<T>(rules: Rules, state: State, run: (state: State) => T): T {
  try {
    return run(asStored(rules, state));
  } catch (error) {
    throw error instanceof RuleError && !error.site ? error.at({ state }) : error;
  }
}
