import { bool, defineSpec, evaluate, versus } from 'turnwise';
import { correct, type Mark, notYet, wrongExport } from './mark';

const HANDS = ['rock', 'paper', 'scissors'] as const;
/** A mix typed in decimals may lose this much. */
const MARGIN = 0.005;
const ROUNDING = 1e-9;
/** What you gain, by your hand and then the rival's. */
const GAINS = {
  rock: { rock: 0, paper: -2, scissors: 1 },
  paper: { rock: 2, paper: 0, scissors: -3 },
  scissors: { rock: -1, paper: 3, scissors: 0 },
};

const game = defineSpec({
  objective: 'maxScore',
  state: { isOver: bool() },
  start: { isOver: false },
  actions: {
    show: versus(HANDS, HANDS, {
      apply(s, mine, theirs, turn) {
        turn.gain(GAINS[mine][theirs]);
        s.isOver = true;
      },
    }),
  },
  ended: (s) => s.isOver,
});

export function markMix(answer: unknown): Mark {
  const weights = HANDS.map((hand) => (answer as Record<string, number> | null)?.[hand] as number);
  const total = weights.reduce((sum, weight) => sum + weight);
  if (!weights.every((weight) => Number.isFinite(weight) && weight >= 0) || total === 0) {
    return wrongExport('an object with a weight of 0 or more for rock, paper and scissors', answer);
  }
  const mix = HANDS.map((item, at) => ({ item, probability: weights[at] / total }));
  const sure = Number(evaluate(game, () => mix, { opponent: 'best' }).value);
  const replies = HANDS.map((reply) => {
    const gain = mix.reduce((sum, { item, probability }) => sum + probability * GAINS[item][reply], 0);
    return `${Number(gain.toFixed(3))} against ${reply}`;
  });
  const message = `On average you gain ${replies.join(', ')}.`;
  if (sure >= -ROUNDING) return correct(`${message} No rival can get the better of that.`);
  return sure >= -MARGIN
    ? correct(`${message} That is close enough, though it loses a trifle. Whole weights can lose nothing at all.`)
    : notYet(`${message} A rival who knows it will pick the worst of those every time.`);
}
