import { by, byOption, type Case } from '../case';

export const hidden: readonly Case[] = [
  {
    name: 'view, one player (a secret weakness)',
    verb: 'solve',
    game: 'examples/secret-weakness',
    sizes: [{}, { params: { wraithHp: 42, turns: 13 } }, { params: { wraithHp: 84, turns: 25 } }],
  },
  {
    name: 'view, two sides (a bluffing duel, to 1e-4)',
    verb: 'bracket',
    game: 'examples/standoff',
    params: { threats: 6 },
    sizes: by('bullets', [2, 30, 100]),
  },
  {
    name: 'view, bot (tricks, against random play)',
    verb: 'simulate',
    game: 'examples/tricks',
    options: { strategy: 'bot', opponent: 'random' },
    sizes: byOption('runs', [1, 3, 30]),
  },
];
