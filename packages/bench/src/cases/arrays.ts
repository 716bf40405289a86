import { by, byOption, type Case } from '../case';

const againstCpp = (game: string) => ({ verb: 'solve', game, rivals: { 'tuned C++': { cpp: game } } }) as const;
const upToFiveMillion = byOption('maxStates', [1000, 5e5, 5e6]);

export const arrays: readonly Case[] = [
  {
    name: 'bfs, 15-puzzle (64 bits)',
    ...againstCpp('tiles'),
    sizes: upToFiveMillion,
    rivals: { 'tuned C++': { cpp: 'tiles' }, 'std::unordered_set': { cpp: 'tiles-usual' } },
  },
  {
    name: 'bfs, pancakes (40 bits)',
    ...againstCpp('pancakes'),
    sizes: by('size', [5, 9, 10], [120, 362_880, 3_628_800]),
  },
  { name: 'bfs, peg solitaire (33 flags, 76 moves)', ...againstCpp('pegs'), sizes: upToFiveMillion },
  { name: 'bfs, Hanoi (dense)', ...againstCpp('hanoi'), sizes: by('size', [4, 10, 12], [9, 49, 81]) },
  { name: 'bfs, raid (records, dense)', ...againstCpp('raid'), sizes: by('size', [2, 5, 6]) },
  {
    name: 'bfs, corridors (1,000 flags)',
    ...againstCpp('corridors'),
    sizes: by('size', [10, 160, 500], [18, 318, 998]),
  },
  {
    name: 'explore, connect four 5x4 (lists)',
    verb: 'explore',
    game: 'examples/connect-four',
    sizes: by('width', [2, 4, 5], [undefined, 161_029, 3_945_711]),
    rivals: { 'tuned C++': { cpp: 'connect-four' } },
  },
];
