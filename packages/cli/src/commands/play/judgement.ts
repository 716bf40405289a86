// What a move is worth beside the best one, in words.
import type { GameSpec } from '@turnwise/core';
import { isHopeless, isSameMove, measureOf, showEstimate } from '@turnwise/core/internal';
import type { Advice, ItemAdvice, MoveAdvice } from '@turnwise/workbench/internal';
import { showMoveValue } from '../../terminal/move-value';
import { colors, safeText } from '../../terminal/text';

/** A move's line in the hints. */
export function showHint(spec: GameSpec, move: MoveAdvice, position: Advice, forOpponent: boolean): string {
  const isMarked = isSameMove(move, position.best) && !isLost(spec, position, forOpponent);
  return showBeside(spec, move, position) + (isMarked ? colors.green(move.optimal ? '  best' : '  best so far') : '');
}

/** The verdict on a move that was made. */
export function showJudgement(spec: GameSpec, move: MoveAdvice, position: Advice, forOpponent: boolean): string {
  const [worth, bestWorth] = [showBeside(spec, move, position), showEstimate(spec, position)];
  const other = position.best && !isSameMove(move, position.best) ? safeText(position.best.label) : undefined;
  const best = other ? ` Best ${position.bracket ? 'so far ' : ''}was ${other}: ${bestWorth}.` : '';
  if (move.optimal === undefined) return `Not proven best or worse: ${worth}.${best}`;
  if (!move.optimal) return `A mistake: ${worth}.${best}`;
  return isLost(spec, position, forOpponent)
    ? colors.dim(`No move was better: ${bestWorth}.`)
    : colors.green('A best move.');
}

export function showBeside(spec: GameSpec, move: ItemAdvice | MoveAdvice, position: Advice): string {
  const { value, optimal } = move;
  if (value === undefined || optimal === undefined || position.value === undefined) return showEstimate(spec, move);
  return (value === null ? '' : `${measureOf(spec)} `) + showMoveValue(spec, { value, optimal }, position.value);
}

function isLost(spec: GameSpec, { value }: Advice, forOpponent: boolean): boolean {
  return !forOpponent && value !== undefined && isHopeless(spec, value);
}
