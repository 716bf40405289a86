import { array, defineSpec, each, int } from 'turnwise';
import { sized, upTo } from '../sized';

/** The Tower of Hanoi with four pegs. The state gives each disc's peg, smallest disc first. */
export default sized('hanoi', (discs) => {
  const moves = upTo(16).flatMap((pair) => (pair >> 2 === pair % 4 ? [] : { from: pair >> 2, to: pair % 4 }));
  const topOf = (pegs: number[], from: number, to: number): number => {
    for (let disc = 0; disc < pegs.length && pegs[disc] !== to; disc++) if (pegs[disc] === from) return disc;
    return -1;
  };
  return defineSpec({
    state: { pegs: array(discs, int(0, 3)) },
    start: { pegs: upTo(discs).fill(0) },
    actions: {
      move: each(moves, {
        when: (s, { from, to }) => topOf(s.pegs, from, to) >= 0,
        apply(s, { from, to }) {
          s.pegs[topOf(s.pegs, from, to)] = to;
        },
      }),
    },
    won: (s) => s.pegs.every((peg) => peg === 3),
  });
});
