import { defineConfig } from 'vitepress';
import { alias } from './alias';
import { sidebar } from './sidebar';
import { stackedTables } from './stacked-tables';
import { workerSource } from './worker-source';

export default defineConfig({
  title: 'Turnwise',
  description: "Write a turn-based game's rules in TypeScript and get the best play, proven.",
  lang: 'en',
  srcExclude: ['README.md'],
  transformHead: ({ siteData }) => [['link', { rel: 'icon', href: `${siteData.base}logo.svg` }]],
  markdown: { config: stackedTables },
  vite: { resolve: { alias }, plugins: [workerSource()], build: { target: 'es2022', chunkSizeWarningLimit: 8000 } },
  themeConfig: {
    logo: { src: '/logo.svg', alt: '' },
    search: { provider: 'local' },
    nav: [
      { text: 'Learn', link: '/learn/', activeMatch: '^/learn/' },
      { text: 'Guide', link: '/guide/getting-started', activeMatch: '^/guide/' },
      { text: 'Reference', link: '/reference/game-spec', activeMatch: '^/reference/' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
      { text: 'Playground', link: '/playground' },
    ],
    sidebar,
    footer: { message: 'Released under the MIT licence.' },
  },
});
