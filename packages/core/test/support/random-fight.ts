// Seeded fights whose moves come in steps with many outcomes, and the same fights with each move as a single step.
import { array, defineSpec, die, each, int, versus } from 'turnwise';
import { randomSource } from './random-spec';

const OBJECTIVES = ['minCost', 'maxScore', 'winChance'];
const lowerOfTwo = die((turn) => Math.min(turn.roll(0, 11), turn.roll(0, 11)) >> 2);

/** The two foes are alike, so `canonical` may sort them. `rage` may pass its range until the turn's last step. */
export function randomFight(seed, { simultaneous = false } = {}) {
  const random = randomSource(seed);
  const objective = OBJECTIVES[seed % 3];
  const rolls = [
    (turn) => turn.roll(0, 11) >> 2,
    (turn) => turn.dice(3, 5) >> 3,
    (turn) => turn.roll(lowerOfTwo) + (turn.roll(0, 3) >> 2),
    (turn) => turn.draw([2, 2, 2, 1], 3)[0],
  ];
  const roll = () => rolls[random(rolls.length)];
  const coin = (turn) => turn.roll(0, 1);
  const gain = (turn, points) => objective === 'maxScore' && turn.gain(points);

  const strike = (dice) => (s, foe, turn) => {
    const damage = dice(turn);
    const target = typeof foe === 'number' ? foe : foe.at;
    s.foes[target] = Math.max(0, s.foes[target] - damage);
    s.rage += damage;
    gain(turn, damage);
  };
  const feint = (s, _, turn) => (s.rage === 1 ? turn.reject() : undefined);
  const steps = () => [...(random(3) === 0 && !simultaneous ? [feint] : [strike(coin)]), strike(roll())];
  // Numbers and constants last past a pause. Objects that are built from the state do not.
  const targets = () => [2, [{ at: 0 }, { at: 1 }], (s) => s.foes.map((_, at) => ({ at }))][random(3)];
  const answer = roll();
  const opponent = !simultaneous && random(3) === 0;
  const [first, second] = [strike(coin), strike(roll())];

  return defineSpec({
    objective,
    chance: true,
    state: { foes: array(2, int(0, 2)), hp: int(1, 3), rage: int(0, 1) },
    start: { foes: [2, 1 + random(2)], hp: 2 + random(2), rage: 0 },
    isOpponentTurn: opponent ? (s) => s.hp === 1 : undefined,
    actions: simultaneous
      ? {
          round: versus(targets(), 2, {
            apply: [(s, mine, _, turn) => first(s, mine, turn), (s, _, theirs, turn) => second(s, theirs, turn)],
          }),
        }
      : {
          flurry: each(targets(), { cost: 1 + random(2), apply: steps() }),
          rest: { apply: (s, turn) => (s.foes = s.foes.map((hp) => hp >> (turn.chance(0.25) ? 1 : 0))) },
        },
    afterAction: [
      (s, turn) => {
        s.hp -= answer(turn) > 0 ? 1 : 0;
        gain(turn, -4);
      },
      (s) => (s.rage %= 2),
    ],
    won: (s) => s.foes[0] + s.foes[1] === 0,
    [objective === 'winChance' ? 'lost' : 'ended']: (s) => s.hp === 0,
    ...(objective === 'minCost' && { won: (s) => s.foes[0] + s.foes[1] === 0 || s.hp === 0 }),
    canonical: !simultaneous && random(2) ? (s) => s.foes.sort() : undefined,
  });
}

/** The same game with nowhere to merge: each move runs its own steps, the shared ones and the terminal tests itself. */
export function inOneStep(spec) {
  const isOver = (s) => spec.won(s) || spec.lost?.(s) || spec.ended?.(s);
  const fused = ({ apply, ...rest }) => ({
    ...rest,
    apply(s, ...itemsThenTurn) {
      const turn = itemsThenTurn.at(-1);
      for (const step of [apply].flat()) if (!isOver(s) && !turn.rejected) step(s, ...itemsThenTurn);
      for (const step of spec.afterAction) if (!isOver(s) && !turn.rejected) step(s, turn);
    },
  });
  const actions = Object.entries(spec.actions).map(([name, entry]) => [
    name,
    entry.action ? { ...entry, action: fused(entry.action) } : fused(entry),
  ]);
  return { ...spec, actions: Object.fromEntries(actions), afterAction: undefined };
}
