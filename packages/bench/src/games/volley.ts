import { defineSpec, die, int, type Turn } from 'turnwise';
import { sized } from '../sized';

const advantage = die((dice) => Math.max(dice.roll(1, 20), dice.roll(1, 20)));
const hits = die((dice) => dice.roll(advantage) >= 12);

function ray(s: { foe: number }, turn: Turn): void {
  if (turn.roll(hits)) s.foe -= turn.dice(2, 6);
}

function dart(s: { foe: number }, turn: Turn): void {
  s.foe -= turn.roll(1, 10);
}

function blast(s: { foe: number }, turn: Turn): void {
  s.foe -= turn.dice(5, 6);
}

function threeRays(s: { foe: number }, turn: Turn): void {
  for (let shot = 0; shot < 3; shot++) ray(s, turn);
}

function pay(s: { slots: number }): void {
  s.slots--;
}

/** The fewest turns to fell a foe with three rays or a fireball. Variant 1 rolls the rays in one step, and not in three. */
export default sized('volley', (foe, variant) =>
  defineSpec({
    chance: true,
    state: { foe: int(1, foe), slots: int(0, 20) },
    start: { foe, slots: 20 },
    actions: {
      dart: { apply: dart },
      fireball: { when: (s) => s.slots > 0, apply: [pay, blast] },
      rays: {
        when: (s) => s.slots > 0,
        apply: variant === 0 ? [pay, ray, ray, ray] : [pay, threeRays],
      },
    },
    won: (s) => s.foe <= 0,
  }),
);
