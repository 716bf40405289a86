import type { GameSpec } from '@turnwise/core';
import { type Bot, type BotOptions, botWith } from './bot';

/** A bot whose practice ends after so many milliseconds at the latest. Its decisions are not hurried by that. */
export function botWithin(ms: number | undefined, spec: GameSpec, options: BotOptions): Bot {
  if (ms === undefined) return botWith(spec, options);
  let deadline = performance.now() + ms;
  const signal = {
    get aborted() {
      return options.signal?.aborted === true || performance.now() > deadline;
    },
  };
  const player = botWith(spec, { ...options, signal });
  deadline = Infinity;
  return player;
}
