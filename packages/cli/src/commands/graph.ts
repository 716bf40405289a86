import { graph, graphNote, toDot, toMermaid } from '@turnwise/workbench';
import { withinMermaid } from '@turnwise/workbench/internal';
import type { OptionValues } from '../command-line/command';
import { EXIT } from '../errors';
import { loadQuestion } from '../load/question';
import { printError, write } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import type { graphOptions } from './options';

export async function run([source]: string[], options: OptionValues<typeof graphOptions>): Promise<number> {
  const { spec, asked } = await loadQuestion(source, options);
  const { maxNodes, format } = options;
  const whole = withProgress((onProgress) => graph(spec, { ...asked, maxNodes, onProgress }));
  const drawn = format === 'mermaid' ? withinMermaid(whole) : whole;
  write(format === 'mermaid' ? toMermaid(drawn) : toDot(drawn));
  const note = graphNote(drawn);
  const advice = drawn === whole ? '--max-nodes draws more.' : 'Mermaid takes no more, but --format dot does.';
  if (note) printError(drawn.complete ? note : `${note} ${advice}`);
  return drawn.status === 'stopped' ? EXIT.stopped : EXIT.ok;
}
