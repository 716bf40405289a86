/**
 * Warcraft (HDU 3008): defeat a boss in the fewest turns, before it defeats you.
 *
 * @module turnwise/warcraft
 */
import { defineGame, type Game, type SoloSpec } from '@turnwise/core';
import { judge } from './judge';
import { params, type Skill, type WarcraftParams } from './params';
import { battleSpec, type WarcraftState } from './spec';

export type { Skill, WarcraftParams, WarcraftState };

/** The game. */
const warcraft: Game<WarcraftParams, SoloSpec<WarcraftState>> = defineGame({
  name: 'warcraft',
  description: 'Warcraft: spend mana on skills, and defeat the boss in the fewest turns before your life runs out.',
  params,
  spec: battleSpec,
  judge,
});

export default warcraft;
