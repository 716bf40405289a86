import { type Command, defineCommand } from './frame/command';
import { engineOptions, gameOptions, jsonOption, limitOptions } from './frame/options';
import { workbenchCommands } from './workbench/commands';

export const solveOptions = { ...gameOptions, ...engineOptions, ...limitOptions, ...jsonOption };
export const judgeOptions = { set: gameOptions.set, ...engineOptions, ...limitOptions };
export const checkOptions = { ...gameOptions, ...limitOptions, ...jsonOption };

/** Every command, in the order of the help. This file loads at every start, so it imports no command's code. */
export const commands: readonly Command[] = [
  defineCommand({
    name: 'solve',
    args: ['<game>'],
    about: 'Find the best play, and prove it best',
    options: solveOptions,
    example: 'solve doraemon --set maxHp=80',
    load: () => import('./solve'),
  }),
  defineCommand({
    name: 'judge',
    args: ['<game>', '[file]'],
    about: "Answer an online judge's input, from a file or standard input",
    options: judgeOptions,
    example: 'judge warcraft cases.txt',
    load: () => import('./judge/judge'),
  }),
  defineCommand({
    name: 'check',
    args: ['<game>'],
    about: "Test a game's hints, ranges and rules on every reachable state",
    options: checkOptions,
    example: 'check my-game.ts',
    load: () => import('./check'),
  }),
  ...workbenchCommands,
];
