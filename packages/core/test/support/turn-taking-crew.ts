import { withCrew } from '@turnwise/core/internal';
import { shiftFor } from '@turnwise/workbench/internal';
import { vi } from 'vitest';
import { randomSource } from './random-spec';

/**
 * Runs `work` with a crew that needs no thread: whenever it is woken, it does a seeded number of pieces. `copy` is the
 * workers' own game.
 */
export function withTurnTakingCrew(spec, copy, seed, work) {
  const random = randomSource(seed);
  const shifts = [];
  const results = [];
  const log = { pieces: 0, distrusted: [] };
  let time = 0;
  const crew = {
    size: 1 + random(2),
    wasAskedFor: true,
    muster: () => log.distrusted.length === 0,
    assign: (duty) =>
      shifts.push(
        shiftFor({ spec: copy, players: duty.players }, duty, (result) => results.push(structuredClone(result))),
      ),
    describe: (player) => player,
    wake() {
      // Workers size their pieces by the clock, so theirs is seeded too.
      const clock = vi.spyOn(performance, 'now').mockImplementation(() => {
        time += [0.4, 0.5, 0.7][random(3)];
        return time;
      });
      try {
        for (let left = random(30); left > 0 && shifts.some((shift) => shift()); left--) log.pieces++;
      } finally {
        clock.mockRestore();
      }
    },
    receive: () => results.shift(),
    distrust: (isRelied) => log.distrusted.push(isRelied),
  };
  return Object.assign(log, { result: withCrew(spec, crew, work) });
}
