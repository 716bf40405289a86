import { graph, graphNote, toDot, toMermaid } from '@turnwise/core';
import type { OptionValues } from '../command-line/command';
import { limitsOf } from '../command-line/shared-options';
import { EXIT } from '../errors';
import { loadSpec } from '../load/game';
import { printError, write } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import type { graphOptions } from './options';

export async function run([source]: string[], options: OptionValues<typeof graphOptions>): Promise<number> {
  const spec = await loadSpec(source, options);
  const { maxNodes, format } = options;
  const drawn = withProgress((onProgress) => graph(spec, { ...limitsOf(options), maxNodes, onProgress }));
  write(format === 'mermaid' ? toMermaid(drawn) : toDot(drawn));
  const note = graphNote(drawn);
  if (note) printError(drawn.complete ? note : `${note} --max-nodes draws more.`);
  return drawn.status === 'stopped' ? EXIT.stopped : EXIT.ok;
}
