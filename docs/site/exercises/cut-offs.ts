import { showValue, solve } from 'turnwise';
import { cave } from '../games/cave';
import { number } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const CAVES = 40;
/** Alpha-beta opens 670, and cut-offs for one side alone leave 738 or more. */
const MOST_OPENED = 700;

/** As the exercise declares it. */
interface Room {
  readonly doors: Room[];
  open(): number;
}

export function markCutOffs(answer: unknown): Mark {
  if (typeof answer !== 'function') return wrongExport('a function', answer);
  let [seed, opened, total] = [1, 0, 0];
  const nextGold = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % 100;
  };

  for (let index = 0; index < CAVES; index++) {
    // The small ones come first, so that a wrong answer is shown a cave that can be worked by hand.
    const chests = Array.from({ length: 2 ** (2 + Math.floor(index / 8)) }, nextGold);
    const roomOf = (room: number): Room => ({
      doors: room < chests.length ? [roomOf(2 * room), roomOf(2 * room + 1)] : [],
      open() {
        opened++;
        return chests[room - chests.length];
      },
    });
    const [got, right] = [answer(roomOf(1), true, -Infinity, Infinity), solve(cave(chests)).value];
    if (got !== right) {
      return notYet(`With the chests ${chests.join(', ')}, you return ${showValue(got)}, but the value is ${right}.`);
    }
    total += chests.length;
  }
  const message = `Every value is right, and you open ${number(opened)} of ${number(total)} chests.`;
  return opened <= MOST_OPENED ? correct(message) : notYet(`${message} Bring that down to ${MOST_OPENED}.`);
}
