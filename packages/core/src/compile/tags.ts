// A row's tag names its move and its ending: `(item * actions + action) * 4 + ending`, wrapped to 32 bits.
import type { Ending } from '../spec/game-spec';
import type { ActionRule, Rules } from '../spec/rules';

/** Endings as numbers. 0 is an unfinished state. */
export const ENDINGS: readonly (Ending | undefined)[] = [undefined, 'won', 'lost', 'ended'];

/** A number for an action and an item's position, which is the same in every state. */
export function moveIdOf({ actions }: Rules, action: ActionRule, index: number): number {
  return index * actions.length + actions.indexOf(action);
}

/** The id of the only move of a node between two steps. No action has it. */
export const REST_OF_MOVE = 2 ** 30 - 1;

export function actionOf({ actions }: Rules, moveId: number): ActionRule {
  return actions[moveId % actions.length];
}

export function itemIndexOf({ actions }: Rules, moveId: number): number {
  return Math.floor(moveId / actions.length);
}

export function tagOf(moveId: number, ending: Ending | undefined): number {
  return (moveId << 2) | ENDINGS.indexOf(ending);
}

export function moveIdIn(tag: number): number {
  return tag >>> 2;
}

/** A position in {@link ENDINGS}. */
export function endingIn(tag: number): number {
  return tag & 3;
}
