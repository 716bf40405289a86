import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Block, blocksOf } from './blocks';
import { isExcerpt, isSameOutput, regionOf } from './compare';
import { type Project, root } from './project';

export interface Audit {
  /** Type errors, and excerpts that their file no longer holds. */
  readonly errors: string[];
  /** The right text for each block that shows something else. */
  readonly corrections: Map<Block, string>;
}

/** Printed between the blocks of a module, to tell what the last one prints. */
const DIVIDER = '--- next block ---';

/** Holds a page's blocks against the compiler, the repository's files and the real program. */
export function audit(name: string, page: string, project: Project): Audit {
  const folder = project.folderFor(name);
  const errors: string[] = [];
  const corrections = new Map<Block, string>();
  /** By file name, the code to compile. */
  const modules = new Map<string, string>();
  /** The latest ts block, after those that it continues. */
  let chain: Block[] = [];

  for (const block of blocksOf(page)) {
    const { marker, argument, language, text } = block;
    const standsAlone = marker !== 'excerpt' && marker !== 'unchecked';
    if (language === 'ts' && standsAlone) chain = marker === 'continue' ? [...chain, block] : [block];

    if (marker === 'unchecked') {
      if (!argument) errors.push(`Line ${block.line}: say why this block is unchecked.`);
    } else if (marker === 'file') {
      const [path, region] = argument.split('#');
      const wanted = region ? regionOf(read(path), region) : read(path);
      if (text !== wanted) corrections.set(block, wanted);
    } else if (marker === 'excerpt') {
      if (!isExcerpt(text, read(argument))) errors.push(`Line ${block.line}: ${argument} does not hold these lines.`);
    } else if (marker === 'output') {
      const texts = chain.map((part) => corrections.get(part) ?? part.text);
      const all = project.runModule(texts.join(`console.log('${DIVIDER}');\n`), folder);
      const printed = all.split(`${DIVIDER}\n`).at(-1) ?? '';
      if (!isSameOutput(text, printed)) corrections.set(block, printed);
    } else if (language === 'console') {
      const wanted = transcript(text, (command) => project.run(command, folder));
      if (text !== wanted) corrections.set(block, wanted);
    } else if (language === 'ts') {
      const [first] = chain;
      const file = join(folder, first.marker === 'save' ? first.argument : `line-${first.line}.ts`);
      project.write(file, chain.map((part) => part.text).join(''));
      modules.set(file, onTheirLines(chain));
    } else if (marker === 'save') {
      project.write(join(folder, argument), text);
    }
  }
  if (modules.size > 0) errors.push(...project.typeErrors(modules));
  return { errors, corrections };
}

const read = (path: string): string => readFileSync(join(root, path), 'utf8');

/** The blocks' code, each on the lines that it has in the page, so that errors name those. */
function onTheirLines(chain: readonly Block[]): string {
  return chain.reduce(
    (code, { line, text }) => code + '\n'.repeat(Math.max(0, line - code.split('\n').length)) + text,
    '',
  );
}

/** Runs a console block's commands. Output that still matches stays as it is written. */
function transcript(text: string, run: (command: string) => string): string {
  return text.replace(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm, (whole, command: string, shown: string) => {
    const printed = run(command);
    return isSameOutput(shown, printed) ? whole : `$ ${command}\n${printed.replace(/(?<=.)$(?!\n)/, '\n')}`;
  });
}
