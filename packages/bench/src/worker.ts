// Does one job through the library, or runs one rival's script, in a process of its own.
import type { Game } from 'turnwise';
import type { Workload } from './case';
import { type Reading, verbOf } from './verbs';

const { job, module, script } = JSON.parse(process.argv[2]) as { job: Workload; module: string; script?: string };

async function run(): Promise<Reading> {
  const { params, options } = job;
  if (script) return { answer: (await import('./rivals/scripts')).scripts[script](job) };
  const game: Game = (await import(module)).default;
  const { library, read } = verbOf(job);
  return read(
    await library?.({ turnwise: await import('turnwise'), game, module, spec: game.spec(params), params, options }),
  );
}

console.log(JSON.stringify(await run()));
