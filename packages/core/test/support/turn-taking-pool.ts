import { POOL, rowStep } from '@turnwise/core/internal';
import { gameStep } from '@turnwise/players/internal';
import { vi } from 'vitest';
import { randomSource } from './random-spec';

/**
 * Gives `work` the option of a pool that needs no thread: whenever it is woken, it does a seeded number of chunks. `copy` is the
 * workers' own game.
 */
export function withTurnTakingPool(copy, seed, work) {
  const random = randomSource(seed);
  const steps = [];
  const results = [];
  const log = { chunks: 0, distrusted: [] };
  let time = 0;
  const pool = {
    size: 1 + random(2),
    wasAskedFor: true,
    poll: () => log.distrusted.length === 0,
    assign: (task) =>
      steps.push(
        task.kind === 'rows'
          ? rowStep(copy, task)
          : gameStep(copy, task.players, task, (result) => results.push(structuredClone(result))),
      ),
    describe: (player) => player,
    wake() {
      // Workers size their chunks by the clock, so theirs is seeded too.
      const clock = vi.spyOn(performance, 'now').mockImplementation(() => {
        time += [0.4, 0.5, 0.7][random(3)];
        return time;
      });
      try {
        for (let left = random(30); left > 0 && steps.some((step) => step()); left--) log.chunks++;
      } finally {
        clock.mockRestore();
      }
    },
    receive: () => results.shift(),
    reportMismatch: (wereUsed) => log.distrusted.push(wereUsed),
  };
  return Object.assign(log, { result: work({ [POOL]: pool }) });
}
