#!/usr/bin/env node
import { bundledGames } from './load/bundled';

// Judging is timed from the start of the process, and Node loads one compiled script much sooner than many modules.
// So the build also makes one of `main`, with only what judging a bundled game needs. Anything that may load users'
// code takes the usual way, where that code shares one copy of core with the command.
const [command, game, ...rest] = process.argv.slice(2);
const isQuickJudge =
  command === 'judge' &&
  Object.hasOwn(bundledGames, game) &&
  !rest.some((word) => /^(--engine|--from|--help|-h)/.test(word));

function runQuickJudge(): Promise<void> {
  const { readFileSync } = process.getBuiltinModule('node:fs');
  const { Script } = process.getBuiltinModule('node:vm');
  const url = new URL('./quick-judge.cjs', import.meta.url);
  const cachedData = readFileSync(new URL('./quick-judge.cache', import.meta.url));
  return new Script(readFileSync(url, 'utf8'), { filename: url.href, cachedData }).runInThisContext()(url.href);
}

await (isQuickJudge ? runQuickJudge() : import('./main'));
