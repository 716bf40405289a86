// The game of the fixed files beside it. To change it is to change what they were saved for.
import { bool, defineSpec, int } from '@turnwise/core';

/** Pig with a four-sided die. */
export function race(goal: number) {
  const pass = (s) => Object.assign(s, { pot: 0, isTheirs: !s.isTheirs });
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { isTheirs: bool(), mine: int(0, goal - 1), theirs: int(0, goal - 1), pot: int(0, goal - 1) },
    start: { isTheirs: false, mine: 0, theirs: 0, pot: 0 },
    actions: {
      roll: {
        apply(s, turn) {
          const face = turn.roll(1, 4);
          if (face === 1) pass(s);
          else s.pot += face;
        },
      },
      hold: {
        when: (s) => s.pot > 0,
        apply(s) {
          s[s.isTheirs ? 'theirs' : 'mine'] += s.pot;
          pass(s);
        },
      },
    },
    isOpponentTurn: (s) => s.isTheirs,
    won: (s) => !s.isTheirs && s.mine + s.pot >= goal,
    lost: (s) => s.isTheirs && s.theirs + s.pot >= goal,
  });
}

/** Positions with ever more in the pot, for each side. */
export function someStates(goal: number) {
  return [false, true].flatMap((isTheirs) =>
    Array.from({ length: goal - 2 }, (_, at) => ({ isTheirs, mine: 0, theirs: 0, pot: at + 2 })),
  );
}
