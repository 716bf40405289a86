// Two monsters pick their moves in secret. Shows `versus` with dice and steps, in a fight that can go round in circles.
import { bool, defineGame, defineSpec, int, type Turn, versus } from 'turnwise';
import * as v from 'valibot';

const health = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000));

/** A crush hits hardest, but the drake must rest after it. Only a scorch gets past the toad's spines. */
const DRAKE_MOVES = ['bite', 'crush', 'scorch'] as const;
const RESTING = ['rest'] as const;
const TOAD_MOVES = ['spit', 'bristle', 'soak'] as const;
const DAMAGE = { bite: 8, crush: 13, scorch: 4, spit: 6 };

export default defineGame({
  name: 'monster-duel',
  description:
    'A quick drake against a toad that heals and hits back. Both pick a move at once, so best play is a mix.',
  params: v.object({ drakeHp: v.optional(health, 30), toadHp: v.optional(health, 20) }),

  spec({ drakeHp, toadHp }) {
    /** One attack in ten misses, and the rest vary by a point either way. */
    const damageOf = (move: keyof typeof DAMAGE, turn: Turn): number =>
      turn.chance(0.1) ? 0 : DAMAGE[move] + turn.roll(-1, 1);

    return defineSpec({
      objective: 'winChance',
      chance: true,
      state: { drake: int(1, drakeHp), toad: int(1, toadHp), spent: bool() },
      start: { drake: drakeHp, toad: toadHp, spent: false },
      actions: {
        round: versus((s) => (s.spent ? RESTING : DRAKE_MOVES), TOAD_MOVES, {
          label: (_, drake, toad) => `${drake} vs ${toad}`,
          // The drake is quicker. The game's end is tested between the steps, so a fallen toad does not answer.
          apply: [
            (s, drake, toad, turn) => {
              s.spent = drake === 'crush';
              if (drake === 'rest') return;
              const damage = damageOf(drake, turn);
              if (toad === 'bristle' && drake !== 'scorch') s.drake -= damage;
              else s.toad -= damage;
            },
            (s, _, toad, turn) => {
              if (toad === 'spit') s.drake -= damageOf(toad, turn);
              if (toad === 'soak') s.toad = Math.min(toadHp, s.toad + 7);
            },
          ],
        }),
      },
      won: (s) => s.toad <= 0,
      lost: (s) => s.drake <= 0,
    });
  },
});
