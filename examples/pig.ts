// Pig, the dice game, as solved by Todd Neller and Clifton Presser. Shows chance, an opponent and cycles together.
import { bool, defineGame, defineSpec, int, type StateOf } from 'turnwise';
import * as v from 'valibot';

const points = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000));

export default defineGame({
  name: 'pig',
  description:
    'Roll to grow the pot or hold to bank it; a 1 loses the pot. Find the chance of reaching the goal first.',
  params: v.object({
    goal: v.optional(points, 30),
    // If given, neither player chooses: both roll until the pot holds this much.
    holdAt: v.optional(points),
  }),

  spec({ goal, holdAt }) {
    const state = { mine: int(0, goal - 1), theirs: int(0, goal - 1), pot: int(0, goal - 1), myTurn: bool() };

    function endTurn(s: StateOf<typeof state>): void {
      s.pot = 0;
      s.myTurn = !s.myTurn;
    }

    return defineSpec({
      objective: 'winChance',
      chance: true,
      state,
      start: { mine: 0, theirs: 0, pot: 0, myTurn: true },
      isOpponentTurn: (s) => !s.myTurn,
      actions: {
        roll: {
          when: (s) => s.pot < (holdAt ?? goal),
          apply(s, turn) {
            const die = turn.roll(1, 6);
            if (die === 1) endTurn(s);
            else s.pot += die;
          },
        },
        hold: {
          when: (s) => s.pot >= (holdAt ?? 1),
          apply(s) {
            if (s.myTurn) s.mine += s.pot;
            else s.theirs += s.pot;
            endTurn(s);
          },
        },
      },
      won: (s) => s.myTurn && s.mine + s.pot >= goal,
      lost: (s) => !s.myTurn && s.theirs + s.pot >= goal,
    });
  },
});
