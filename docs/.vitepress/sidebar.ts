import { readdirSync, readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';

const url = (path: string): URL => new URL(`../${path}`, import.meta.url);
const read = (path: string): string => readFileSync(url(path), 'utf8');

/** A folder's pages by their titles. Those that `order` does not name come last, so that none is left out. */
function pagesIn(folder: string, order: readonly string[], except: readonly string[] = []): DefaultTheme.SidebarItem[] {
  const rank = (name: string): number => (order.includes(name) ? order.indexOf(name) : order.length);
  return readdirSync(url(folder))
    .flatMap((file) => /^(.+)\.md$/.exec(file)?.[1] ?? [])
    .filter((name) => !except.includes(name))
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => ({
      text: /^# (.+)/m.exec(read(`${folder}${name}.md`))?.[1].replace(/[`\\]/g, '') ?? name,
      link: `/${folder}${name === 'index' ? '' : name}`,
    }));
}

const course = pagesIn('learn/', [
  'index',
  'states-and-moves',
  'breadth-first',
  'prices',
  'values',
  'dominance',
  'bounds',
  'exact-rules',
  'dice-and-opponents',
  'your-own-engine',
  'best-score',
  'alpha-beta',
  'both-sides-at-once',
  'too-large-to-prove',
  'look-ahead',
  'hidden-cards',
  'glossary',
]).map((page, chapter, { length }) =>
  chapter === 0 || chapter === length - 1 ? page : { ...page, text: `${chapter}. ${page.text}` },
);

const guide = pagesIn('guide/', [
  'getting-started',
  'recipes',
  'dice',
  'examples',
  'hints',
  'scores',
  'audit',
  'engines',
  'both-sides-at-once',
  'hidden-information',
  'large-games',
  'threads',
  'workbench',
  'simulation',
  'players',
  'rewards',
  'shipping',
  'using-the-playground',
  'writing-an-engine',
  'publishing-a-plugin',
]);

export const sidebar: DefaultTheme.Sidebar = {
  '/learn/': [{ text: 'Learn', items: course }],
  '/api/': JSON.parse(read('api/typedoc-sidebar.json')),
  '/': [
    { text: 'Guide', items: guide },
    {
      text: 'Reference',
      items: pagesIn('reference/', [
        'game-spec',
        'results',
        'simulation',
        'measured-answers',
        'saved-players',
        'command-line',
        'limits-and-errors',
      ]),
    },
    { text: 'The project', items: pagesIn('', ['performance', 'architecture'], ['index', 'playground', 'README']) },
  ],
};
