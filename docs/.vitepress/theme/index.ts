import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme';
import { type Component, defineAsyncComponent } from 'vue';
import './colours.css';
import './controls.css';
import './pages.css';

// Each page fetches only the components that it shows.
const components = import.meta.glob<Component>([
  '../../site/figures/*Figure.vue',
  '../../site/exercises/*.vue',
  '../../site/playground/Playground.vue',
]);

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    for (const [path, load] of Object.entries(components)) {
      app.component(path.replace(/^.*\/|\.vue$/g, ''), defineAsyncComponent(load));
    }
  },
} satisfies Theme;
