// Solitaire Yahtzee, without its bonuses. Shows `die`, lines of play that merge before a roll, and tables worked out once.
//
// A move only sets dice aside, and `beforeAction` rolls the rest. So whichever hand led to keeping two sixes, the roll
// from there is valued once.
import { type Die, defineGame, defineSpec, die, each, int } from 'turnwise';
import * as v from 'valibot';

/** Faces in ascending order. */
type Hand = readonly number[];

const FACES = [1, 2, 3, 4, 5, 6];
const DICE = 5;

const sum = (hand: Hand) => hand.reduce((total, face) => total + face, 0);
const groups = (hand: Hand) => FACES.map((face) => hand.filter((other) => other === face).length);
const hasAlike = (hand: Hand, count: number) => Math.max(...groups(hand)) >= count;
const hasRun = (hand: Hand, length: number) => groups(hand).map(Math.sign).join('').includes('1'.repeat(length));

const card: [name: string, points: (hand: Hand) => number][] = [
  ...FACES.map((face): (typeof card)[number] => [`${face}s`, (hand) => face * groups(hand)[face - 1]]),
  ['three of a kind', (hand) => (hasAlike(hand, 3) ? sum(hand) : 0)],
  ['four of a kind', (hand) => (hasAlike(hand, 4) ? sum(hand) : 0)],
  ['full house', (hand) => (groups(hand).includes(3) && groups(hand).includes(2) ? 25 : 0)],
  ['small straight', (hand) => (hasRun(hand, 4) ? 30 : 0)],
  ['large straight', (hand) => (hasRun(hand, 5) ? 40 : 0)],
  ['yahtzee', (hand) => (hasAlike(hand, 5) ? 50 : 0)],
  ['chance', sum],
];

/** All 462 hands of up to five dice, the smallest first. The state holds a position in this list. */
const hands: Hand[] = [[]];
for (const hand of hands) {
  if (hand.length < DICE)
    hands.push(...FACES.filter((face) => face >= (hand.at(-1) ?? 1)).map((face) => [...hand, face]));
}
const NO_DICE = 0;
const positions = new Map(hands.map((hand, at) => [hand.join(), at]));
const positionOf = (dice: Hand) => positions.get(dice.toSorted().join()) as number;

/** By hand: what it becomes once its missing dice are rolled. Five dice fall in 7,776 ways, but make only 252 hands. */
const completed: Die<number>[] = [];
for (let at = hands.length - 1; at >= 0; at--) {
  completed[at] = die((turn) =>
    hands[at].length === DICE ? at : turn.roll(completed[positionOf([...hands[at], turn.roll(1, 6)])]),
  );
}

/** By hand: the different parts of it that can be kept for a roll. */
const parts = hands.map((hand) => {
  const subsets = Array.from({ length: 2 ** hand.length - 1 }, (_, bits) => hand.filter((_, at) => (bits >> at) & 1));
  return [...new Set(subsets.map(positionOf))];
});

export default defineGame({
  name: 'yahtzee',
  description: 'Roll five dice up to three times a turn, and fill a card for the highest expected score.',
  params: v.object({
    /** Only the last so many boxes are played. The whole card has 13, and each one doubles the states. */
    boxes: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(card.length)), 5),
  }),

  spec({ boxes }) {
    const played = card.slice(-boxes);
    const points = played.map(([, pointsFor]) => hands.map(pointsFor));
    const isEmpty = (empty: number, box: number) => (empty & (1 << box)) !== 0;

    return defineSpec({
      objective: 'maxScore',
      chance: true,
      // `empty` has a bit for each box. The score so far changes nothing that follows, so it is a gain and no field.
      state: { empty: int(1, 2 ** boxes - 1), hand: int(0, hands.length - 1), rerolls: int(0, 2) },
      start: { empty: 2 ** boxes - 1, hand: NO_DICE, rerolls: 2 },
      beforeAction(s, turn) {
        s.hand = turn.roll(completed[s.hand]);
      },
      actions: {
        fill: each(boxes, {
          label: (_, box) => `fill ${played[box][0]}`,
          when: (s, box) => isEmpty(s.empty, box),
          apply(s, box, turn) {
            turn.gain(points[box][s.hand]);
            s.empty -= 1 << box;
            s.hand = NO_DICE;
            s.rerolls = 2;
          },
        }),
        keep: each((s) => parts[s.rerolls > 0 ? s.hand : NO_DICE], {
          label: (_, part) => `keep ${hands[part].join(' ') || 'nothing'}`,
          apply(s, part) {
            s.hand = part;
            s.rerolls--;
          },
        }),
      },
      ended: (s) => s.empty === 0,
      render(s) {
        if (s.empty === 0) return 'The card is full.';
        const names = played.flatMap(([name], box) => (isEmpty(s.empty, box) ? name : []));
        return `${hands[s.hand].join(' ')}  rerolls: ${s.rerolls}  empty: ${names.join(', ')}`;
      },
    });
  },
});
