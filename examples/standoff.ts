// Two duellists each know only their own pistol. Shows `view` for two sides, where best play bluffs.
import { array, bool, defineGame, defineSpec, int } from 'turnwise';

export default defineGame({
  name: 'standoff',
  description: 'A bluffing duel. Each secretly loads some bullets, and then threatens, draws or backs down.',
  params: { bullets: 2, threats: 2 },

  spec: ({ bullets, threats }) =>
    defineSpec({
      objective: 'maxScore',
      chance: true,
      state: { loaded: array(2, int(-1, bullets)), threats: int(0, threats), over: bool() },
      start: { loaded: [-1, -1], threats: 0, over: false },
      beforeAction(s, turn) {
        if (s.loaded[0] < 0) s.loaded = [turn.roll(0, bullets), turn.roll(0, bullets)];
      },
      isOpponentTurn: (s) => s.threats % 2 === 1,
      // Each threat puts one more purse at stake. Whoever backs down loses only what was at stake before it.
      actions: {
        threaten: {
          when: (s) => s.threats < threats,
          apply(s) {
            s.threats++;
          },
        },
        draw: {
          apply(s, turn) {
            turn.gain((1 + s.threats) * Math.sign(s.loaded[0] - s.loaded[1]));
            s.over = true;
          },
        },
        yield: {
          label: 'back down',
          when: (s) => s.threats > 0,
          apply(s, turn) {
            turn.gain(s.threats % 2 === 1 ? s.threats : -s.threats);
            s.over = true;
          },
        },
      },
      ended: (s) => s.over,
      view(s, side) {
        s.loaded[1 - side] = -1;
      },
      render: (s) =>
        `bullets ${s.loaded.map((count) => (count < 0 ? '?' : count)).join(' v ')}, stake ${1 + s.threats}`,
    }),
});
