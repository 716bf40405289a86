import { by, type Case } from '../case';

export const rounds: readonly Case[] = [
  {
    name: 'versus, Goofspiel (a matrix in every state)',
    verb: 'solve',
    game: 'examples/goofspiel',
    answer: 0,
    sizes: by('cards', [4, 6, 7], [0, 0, 0]),
    rivals: { 'hand-tuned C++': { cpp: 'goofspiel' } },
  },
  {
    name: 'versus, monster duel (cycles of rounds)',
    verb: 'solve',
    game: 'examples/monster-duel',
    sizes: [
      { params: { drakeHp: 30, toadHp: 20 } },
      { params: { drakeHp: 60, toadHp: 36 } },
      { params: { drakeHp: 170, toadHp: 100 } },
    ],
  },
];
