// What an item of a round is worth, in words.
import type { GameSpec } from '@turnwise/core';
import { showMix, showShare } from '@turnwise/core/internal';
import type { Advice, ItemAdvice, RoundAdvice } from '@turnwise/workbench/internal';
import { colors, safeText } from '../../terminal/text';
import { showBeside } from './judgement';

/** An item's line in the hints. */
export function showItemHint(spec: GameSpec, item: ItemAdvice, position: Advice): string {
  const share = item.probability > 0 ? colors.green(`  play ${showShare(item.probability)}`) : '';
  return `${showBeside(spec, item, position)} against its mix${share}`;
}

/** The verdict on the item that was picked. It judges the choice, and not how the opponent's draw fell. */
export function showItemJudgement(spec: GameSpec, item: ItemAdvice, round: RoundAdvice, position: Advice): string {
  const best = `Best play ${position.bracket ? 'so far ' : ''}was: ${safeText(showMix(round.mine))}.`;
  const worth = `${showBeside(spec, item, position)} against the opponent's mix`;
  if (item.optimal === undefined) return `Not proven best or worse: ${worth}. ${best}`;
  if (!item.optimal) return `A mistake: ${worth}. ${best}`;
  return item.probability === 1
    ? colors.green('A best move.')
    : `${colors.green("As good as any against the opponent's mix.")} ${best}`;
}
