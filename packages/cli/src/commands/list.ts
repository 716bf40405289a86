import { type Command, defineCommand } from '../command-line/command';
import * as options from './options';

/** Every command, in the order of the help. This file loads at every start, so it imports no command's code. */
export const commands: readonly Command[] = [
  defineCommand({
    name: 'solve',
    args: ['<game>'],
    about: 'Find the best play, and prove it best',
    options: options.solveOptions,
    example: 'solve doraemon --set maxHp=80',
    load: () => import('./solve'),
  }),
  defineCommand({
    name: 'judge',
    args: ['<game>', '[file]'],
    about: "Answer an online judge's input, from a file or standard input",
    options: options.judgeOptions,
    example: 'judge warcraft cases.txt',
    load: () => import('./judge/judge'),
  }),
  defineCommand({
    name: 'check',
    args: ['<game>'],
    about: "Test a game's hints, ranges and rules on every reachable state",
    options: options.checkOptions,
    example: 'check my-game.ts',
    load: () => import('./check'),
  }),
  defineCommand({
    name: 'new',
    args: ['<name>'],
    about: 'Write a small game to start from',
    options: {},
    example: 'new ogre',
    load: () => import('./new'),
  }),
  defineCommand({
    name: 'play',
    args: ['<game>'],
    about: 'Play by hand, with undo, hints, and what each move cost',
    options: options.playOptions,
    example: 'play doraemon',
    load: () => import('./play/play'),
  }),
  defineCommand({
    name: 'explain',
    args: ['<game>'],
    about: 'Show how forgiving a game is, and which moves matter',
    options: options.explainOptions,
    example: 'explain doraemon --plans 3',
    load: () => import('./explain/explain'),
  }),
  defineCommand({
    name: 'sweep',
    args: ['<game>'],
    about: 'Solve every combination of some parameters, and chart the results',
    options: options.sweepOptions,
    example: 'sweep doraemon --vary maxHp=20..100:5 --vary enemies=5..20',
    load: () => import('./sweep/sweep'),
  }),
  defineCommand({
    name: 'compare',
    args: ['<game>'],
    about: 'Run each engine, with hints on and off',
    options: options.compareOptions,
    example: 'compare doraemon',
    load: () => import('./compare'),
  }),
  defineCommand({
    name: 'graph',
    args: ['<game>'],
    about: 'Print the state graph, with the best line marked',
    options: options.graphOptions,
    example: 'graph doraemon --format mermaid',
    load: () => import('./graph'),
  }),
];
