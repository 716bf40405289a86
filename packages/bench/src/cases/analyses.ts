import { battles, by, byOption, type Case } from '../case';

const battle = { game: 'doraemon', sizes: battles([20, 5], [70, 12], [200, 30]) };

export const analyses: readonly Case[] = [
  { name: 'explain, battle, with 10 plans', verb: 'explain', ...battle, options: { plans: 10 } },
  {
    name: 'explain, skirmish, with its distribution',
    verb: 'explain',
    game: 'skirmish',
    sizes: by('size', [10, 30, 95]),
  },
  {
    name: 'explain, deck fight, with its rounds and scores',
    verb: 'explain',
    game: 'examples/deck-fight',
    sizes: by('golemHp', [8, 20, 90]),
  },
  {
    name: 'tune, party',
    verb: 'tune',
    game: 'examples/party',
    params: { bossDamage: 7 },
    options: { target: 0.7 },
    sizes: byOption('vary', ['bossHp=50..56', 'bossHp=1..80', 'bossHp=1..1000']),
  },
  {
    name: 'sweep --simulate, ten bosses',
    verb: 'measuredSweep',
    game: 'examples/boss',
    options: { vary: ['bossHp=600..2400:200'] },
    sizes: byOption('runs', [10, 10_000, 100_000]),
  },
  {
    name: 'explain --simulate, a run of six fights',
    verb: 'measuredExplain',
    game: 'examples/ascent',
    options: { games: 500, effort: 100 },
    sizes: byOption('runs', [2, 10, 100]),
    isSlow: true,
  },
  { name: 'analyse, battle', verb: 'analyse', ...battle },
  { name: 'graph, battle', verb: 'graph', ...battle, answer: 'digraph' },
  {
    name: 'check, battle',
    verb: 'check',
    game: 'doraemon',
    sizes: battles([20, 5], [50, 8], [120, 20]),
    answer: 'passed',
  },
  {
    name: 'compare, battle',
    verb: 'compare',
    ...battle,
    options: { engine: ['bfs', 'dijkstra', 'dp', 'beam'] },
    answer: true,
  },
  {
    name: 'evaluate, pig held at 20',
    verb: 'evaluate',
    game: 'examples/pig',
    sizes: by('goal', [10, 40, 100], [undefined, undefined, 0.5347]),
  },
  {
    name: 'play, party, up to the first choice',
    verb: 'play',
    game: 'examples/party',
    sizes: by('bossHp', [10, 66]),
    answer: 'Turn 1',
  },
];
