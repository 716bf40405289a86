import type { Command } from '../frame/command';

/** The workbench's commands. This file loads at every start, so it imports no command's code. */
export const workbenchCommands: readonly Command[] = [];
