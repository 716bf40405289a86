import { readFileSync, writeFileSync } from 'node:fs';
import { type GameSpec, type SavedPlayer, type Strategy, TurnwiseError } from '@turnwise/core';
import { loadPlayer } from '@turnwise/players';
import { InputError, UsageError, unreadable } from '../errors';

export function isPlayerFile(file: string): boolean {
  return /\.json$/i.test(file);
}

/** Reads a file that `--save` wrote. It returns what loads that player for a game. */
export function readPlayerFile(file: string): (spec: GameSpec) => Strategy {
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw unreadable(file, cause);
    throw new InputError(`${file} is damaged, or is no saved player: ${cause.message}`, { cause });
  }
  return (spec) => {
    try {
      return loadPlayer(spec, data);
    } catch (cause) {
      throw cause instanceof TurnwiseError ? new InputError(`${file}: ${cause.message}`, { cause }) : cause;
    }
  };
}

/** Call before the work. It returns what writes the file of `--save`. */
export function playerFileWriter(file: string): (saved: SavedPlayer) => void {
  // `--strategy` tells it by its name, and a slip must not overwrite the game.
  if (!isPlayerFile(file)) throw new UsageError(`--save is "${file}", but must name a .json file.`);
  return (saved) => {
    try {
      writeFileSync(file, `${JSON.stringify(saved)}\n`);
    } catch (cause) {
      throw new InputError(`Cannot write ${file}: ${(cause as Error).message}`, { cause });
    }
  };
}
