/**
 * Doraemon's Battle (ZOJ 3446): defeat a crowd of enemies in the fewest turns.
 *
 * @module turnwise/doraemon
 */
import { defineGame, type Game, type SoloSpec } from '@turnwise/core';
import { judge } from './judge';
import { type DoraemonParams, params } from './params';
import { battleSpec, type DoraemonState } from './spec';

export type { DoraemonParams, DoraemonState };

/** The game. */
const doraemon: Game<DoraemonParams, SoloSpec<DoraemonState>> = defineGame({
  name: 'doraemon',
  description: "Doraemon's Battle: strike, heal, wait or use the skill, and defeat every enemy in the fewest turns.",
  params,
  spec: battleSpec,
  judge,
});

export default doraemon;
