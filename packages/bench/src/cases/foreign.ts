import type { Case } from '../case';

const byHand = (script: string): Case['rivals'] => ({ 'by hand': { script, isSlow: true } });

/** Games that were written for other packages, against a memoised search round the same rules. Then what ships. */
export const foreign: readonly Case[] = [
  {
    name: 'opaque, boardgame.io',
    verb: 'value',
    game: 'boardgame-io',
    sizes: [undefined, { params: { width: 5, height: 4 }, answer: 1 }],
    rivals: byHand('boardgameByHand'),
  },
  {
    name: 'opaque, Redux Toolkit',
    verb: 'value',
    game: 'redux-slice',
    sizes: [undefined, { params: { hp: 300, foe: 515 } }],
    rivals: byHand('sliceByHand'),
  },
  {
    name: 'opaque, chess.js',
    verb: 'value',
    game: 'chess-mate',
    sizes: [
      undefined,
      { params: { fen: '2r3k1/p4p2/3Rp2p/1p2P1pK/8/1P4P1/P3Q2P/1q6 b - - 0 1', moves: 3 }, answer: 1 },
    ],
    rivals: byHand('mateByHand'),
  },
  { name: 'step, boss', verb: 'step', game: 'examples/boss', sizes: [undefined, { options: { times: 50_000 } }] },
  {
    name: 'save and load, pig',
    verb: 'saveAndLoad',
    game: 'examples/pig',
    sizes: [undefined, { params: { goal: 50 } }],
  },
];
