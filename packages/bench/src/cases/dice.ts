import { by, type Case, under } from '../case';

export const dice: readonly Case[] = [
  {
    name: 'dp, skirmish (a close fight)',
    verb: 'solve',
    game: 'skirmish',
    sizes: by('size', [15, 95, 300]),
    rivals: { 'memoised C++': { cpp: 'skirmish' }, 'lao-star': under({ engine: 'lao-star' }, true) },
  },
  {
    name: 'lao-star, party (a certain win)',
    verb: 'solve',
    game: 'examples/party',
    params: { bossDamage: 1, rage: 0 },
    options: { engine: 'lao-star' },
    sizes: by('bossHp', [20, 100, 200], [1, 1, 1]),
    rivals: { dp: under({ engine: 'dp' }) },
  },
  {
    name: 'steps, dice and die: three rays',
    verb: 'solve',
    game: 'volley',
    sizes: by('size', [20, 600, 6000]),
    rivals: { 'one step': { change: { params: { variant: 1 } }, isSlow: true } },
  },
  { name: 'draw, hands from a pile', verb: 'solve', game: 'hands', sizes: by('size', [3, 13, 24]) },
  {
    name: 'weighted pick of 3,200 items',
    verb: 'solve',
    game: 'loot',
    params: { variant: 3200 },
    answer: 2.666667,
    sizes: by('size', [3200, 3.2e6, 3.2e7]),
    rivals: { '50 items, as many outcomes': { change: { params: { variant: 50 } } } },
  },
  { name: 'dp, Yahtzee', verb: 'solve', game: 'examples/yahtzee', sizes: by('boxes', [1, 7, 10], [23.33333]) },
  { name: 'dp, deck fight', verb: 'solve', game: 'examples/deck-fight', sizes: by('golemHp', [8, 80, 700]) },
  {
    name: 'dp, tabletop duel',
    verb: 'solve',
    game: 'examples/tabletop-duel',
    sizes: [8, 40, 130].map((hp) => ({ params: { monkHp: hp, warlockHp: hp } })),
  },
  { name: 'dp, dragon (misses make cycles)', verb: 'solve', game: 'dragon', sizes: by('size', [8, 60, 200]) },
  { name: 'dp, spice (a score)', verb: 'solve', game: 'spice', sizes: by('size', [3, 60, 400]) },
  { name: 'dp, broadside (an opponent)', verb: 'solve', game: 'broadside', sizes: by('size', [6, 45, 150]) },
  { name: 'dp, random walk (one cycle)', verb: 'solve', game: 'walk', sizes: by('size', [5, 65, 201], [4.5]) },
];
