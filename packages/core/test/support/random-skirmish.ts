// Seeded games with dice whose rules each use a few digits, so that the transition cache takes them up.
import { array, bool, defineSpec, each, int, list, oneOf, record } from 'turnwise';
import { randomSource } from './random-spec';

const STANCES = [{ bonus: 0 }, { bonus: 1 }];

export function randomSkirmish(seed) {
  const random = randomSource(seed);
  const any = (choices) => choices[random(choices.length)];
  const objective = ['winChance', 'minCost', 'maxScore'][seed % 3];
  const least = random(2);

  const reads = [
    (s) => Number(s.pair[0].isUp),
    (s) => Number(s.pair[s.foe & 1].isUp),
    (s) => s.bag.length,
    (s) => s.bag[0]?.size ?? 0,
    (s) => Number(s.mood === 'angry'),
    (s) => Number(s.hp < 4),
    (s) => s.queue.indexOf(1) + 1,
    (s) => Number(JSON.stringify(s.pair).includes('true')),
    (s) => Number(structuredClone(s.pair)[1].isUp),
    (s) => ({ ...s.queue })[1],
  ];
  const edits = [
    (s) => s.pair.reverse(),
    (s) => (s.pair = [s.pair[1], { isUp: !s.pair[0].isUp }]),
    (s) => (s.pair[0] = { ...s.pair[1] }),
    (s) => (s.bag.length === 0 ? s.bag.push({ size: 1 }) : s.bag[0].size++ === 2 && s.bag.pop()),
    (s) => (s.bag = s.bag.length === 0 ? [{ size: 2 }] : []),
    (s) => (s.mood = 'angry'),
    (s) => s.queue.push(1 - s.queue[1]) && s.queue.shift(),
    (s) => s.queue.fill(1),
  ];
  const [someReads, someEdits] = [
    [any(reads), any(reads), any(reads)],
    [any(edits), any(edits)],
  ];
  const hit = () => {
    const [read, edit, sides] = [any(someReads), any(someEdits), 4 + random(3)];
    return (s, turn) => {
      const roll = turn.roll(least, sides);
      s.foe -= roll > 2 ? roll - read(s) : roll;
      if (roll === 2) edit(s);
      if (objective === 'maxScore') turn.gain(-1 - read(s));
    };
  };
  const steps = () => {
    const [read, edit] = [any(someReads), any(someEdits)];
    return any([
      [hit()],
      [edit, hit()],
      [(s, turn) => read(s) === 1 && turn.reject(), hit()],
      // The foe's hp leaves its range for two steps.
      [(s) => (s.foe += 6), hit(), (s) => (s.foe -= 6)],
    ]);
  };
  const action = () => {
    const [price, allows] = [any(someReads), any(someReads)];
    const terms = { cost: any([1, (s) => 1 + price(s)]), when: any([undefined, (s) => allows(s) === 0]) };
    const items = any([undefined, STANCES, (s) => [{ bonus: price(s) }], (s) => s.bag]);
    if (!items) return { ...terms, apply: steps() };
    const withItem = steps().map((step) => (s, _, turn) => step(s, turn));
    return each(items, { ...terms, apply: [...withItem, (s, item) => (s.foe -= item.bonus ?? 1)] });
  };
  const [wins, scores, yields] = [any(someReads), any(someReads), any(someReads)];
  const isWon = any([(s) => s.foe <= 0, (s) => s.foe <= 0 || (s.foe < 7 && wins(s) === 1)]);
  const isDown = (s) => s.hp <= 0;

  return defineSpec({
    objective,
    chance: true,
    state: {
      hp: int(1, 9),
      ballast: int(0, random(2) * 2 ** 26),
      foe: int(1, 24),
      mood: oneOf('calm', 'angry'),
      bag: list(1, record({ size: int(1, 2) })),
      pair: array(2, record({ isUp: bool() })),
      queue: array(2, int(0, 1)),
    },
    start: {
      hp: 9,
      ballast: 0,
      foe: 24,
      mood: 'calm',
      bag: [],
      pair: [{ isUp: false }, { isUp: true }],
      queue: [0, 0],
    },
    isOpponentTurn: any([undefined, (s) => yields(s) === 1]),
    actions: { first: action(), jab: { cost: 2, apply: hit() }, last: action() },
    afterAction(s, turn) {
      s.hp -= turn.roll(2 * least, 5) >> 1;
    },
    won: objective === 'minCost' ? (s) => isWon(s) || isDown(s) : isWon,
    ...(objective === 'winChance' && { lost: isDown }),
    ...(objective === 'maxScore' && { ended: isDown, score: (s) => s.hp + scores(s) }),
  });
}
