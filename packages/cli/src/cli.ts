#!/usr/bin/env node
import { bundledGames } from './load/bundled';

// Judging is timed from the start of the process, and Node loads one file much sooner than many. So the build also
// puts `main` in a single file, with only what judging a bundled game needs. Anything that may load users' code takes
// the usual way, where that code shares one copy of core with the command.
const [command, game, ...rest] = process.argv.slice(2);
const isQuickJudge =
  command === 'judge' &&
  Object.hasOwn(bundledGames, game) &&
  !rest.some((word) => /^(--engine|--from|--help|-h)/.test(word));

await (isQuickJudge ? import(new URL('./quick-judge.js', import.meta.url).href) : import('./main'));
