const files = import.meta.glob<string>('../../../examples/*.ts', { query: '?raw', import: 'default', eager: true });

const bundled = (name: string): string =>
  `// This game comes with Turnwise. Try other parameters.
import ${name} from 'turnwise/${name}';

export default ${name};
`;

/** Each example's code by its name, without the comments that are meant for the formatter. */
export const examples: ReadonlyMap<string, string> = new Map(
  [
    ...Object.entries(files).map(([path, code]): [string, string] => [
      path.replace(/^.*\/|\.ts$/g, ''),
      code.replace(/^ *\/\/ biome-ignore.*\n/gm, ''),
    ]),
    ...['doraemon', 'warcraft'].map((name): [string, string] => [name, bundled(name)]),
  ].sort(([a], [b]) => a.localeCompare(b)),
);

/** Such an example says so in its description. */
export const isTooLargeToSolve = (code: string): boolean => /description:\s.*too large to solve/i.test(code);

export const FIRST_EXAMPLE = 'duel';
