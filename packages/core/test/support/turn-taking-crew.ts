import { shiftFor, withCrew } from '@turnwise/core/internal';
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
      for (let left = random(30); left > 0 && shifts.some((shift) => shift()); left--) log.pieces++;
    },
    receive: () => results.shift(),
    distrust: (isRelied) => log.distrusted.push(isRelied),
  };
  return Object.assign(log, { result: withCrew(spec, crew, work) });
}
