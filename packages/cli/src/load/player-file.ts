import { readFileSync, writeFileSync } from 'node:fs';
import { type GameSpec, type SavedPlayer, type Strategy, TurnwiseError } from '@turnwise/core';
import { type BotOptions, loadPlayer } from '@turnwise/players';
import { InputError, UsageError, unreadable } from '../errors';

export function isPlayerFile(file: string): boolean {
  return /\.json$/i.test(file);
}

/** Reads a file that `--save` wrote. A saved bot takes `--effort`. */
export function readPlayerFile(file: string) {
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw unreadable(file, cause);
    throw new InputError(`${file} is damaged, or is no saved player: ${cause.message}`, { cause });
  }
  const isBot = (data as SavedPlayer | null)?.kind === 'bot';
  const make = (spec: GameSpec, { effort }: BotOptions): Strategy => {
    try {
      return loadPlayer(spec, data, isBot && effort !== undefined ? { effort } : {});
    } catch (cause) {
      throw cause instanceof TurnwiseError ? new InputError(`${file}: ${cause.message}`, { cause }) : cause;
    }
  };
  return { make, takes: isBot ? ['effort'] : [] };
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
