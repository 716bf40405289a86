import { defineSpec, evaluate, oneOf } from 'turnwise';

/** One card, and one bet. Each side has put 1 gold in the pot. */
export function bluff(bet: number) {
  // #region spec
  return defineSpec({
    objective: 'maxScore',
    chance: true,
    state: {
      card: oneOf('?', 'ace', 'two'),
      said: oneOf(null, 'check', 'bet', 'call', 'fold'),
    },
    start: { card: '?', said: null },
    beforeAction(s, turn) {
      if (s.card === '?') s.card = turn.chance(0.5) ? 'ace' : 'two';
    },
    actions: {
      check: { when: (s) => s.said === null, apply: (s) => say(s, 'check') },
      bet: { when: (s) => s.said === null, apply: (s) => say(s, 'bet') },
      call: { when: (s) => s.said === 'bet', apply: (s) => say(s, 'call') },
      fold: { when: (s) => s.said === 'bet', apply: (s) => say(s, 'fold') },
    },
    isOpponentTurn: (s) => s.said === 'bet',
    ended: (s) => s.said !== null && s.said !== 'bet',
    score(s) {
      if (s.said === 'fold') return 1;
      const stake = s.said === 'call' ? 1 + bet : 1;
      return s.card === 'ace' ? stake : -stake;
    },
    view(s, side) {
      if (side === 1) s.card = '?';
    },
  });
  // #endregion
}

function say(s: { said: string | null }, word: string): void {
  s.said = word;
}

const either = (action: string, probability: number, otherwise: string) => [
  { action, probability },
  { action: otherwise, probability: 1 - probability },
];

/** What the holder of the card gains a hand, by betting every ace and a share `bluffs` of twos. */
export function gainOf(bet: number, bluffs: number, calls: number): number {
  const strategy = ({ card, said }: { card: string; said: string | null }) =>
    said === 'bet' ? either('call', calls, 'fold') : either('bet', card === 'ace' ? 1 : bluffs, 'check');
  return Number(evaluate(bluff(bet), strategy).value);
}
