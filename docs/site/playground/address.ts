import { onMounted, onUnmounted, type Ref, ref, watch } from 'vue';
import type { Setup } from '../worker/protocol';
import { examples, FIRST_EXAMPLE } from './examples';
import { isLink, readLink, writeLink } from './link';

/** Browsers limit how often a page may change its address. */
const SAVE_DELAY_MS = 400;

export const setupFor = (code: string): Setup => ({ code, params: {}, engine: '', hints: true });

/**
 * Keeps the setup in the address, so that it survives a reload and the Back button. `opened` hears of each setup that
 * comes from there. Only an example is the site's own code.
 */
export function useAddress(setup: Ref<Setup>, opened: (isExample: boolean) => void) {
  const notice = ref('');
  /** The setup that the address stands for. */
  let saved = setup.value;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let path = '';
  let shown = '';

  async function open(): Promise<void> {
    const { hash, search, pathname, href } = location;
    if (pathname !== path || href === shown) return;
    shown = href;
    clearTimeout(timer);
    notice.value = '';
    try {
      saved = isLink(hash) ? await readLink(hash) : exampleNamed(new URLSearchParams(search).get('example'));
      setup.value = saved;
      opened(!isLink(hash));
    } catch (error) {
      notice.value = (error as Error).message;
    }
  }

  /** Returns whether the address now holds the setup. */
  async function save(): Promise<boolean> {
    clearTimeout(timer);
    const current = setup.value;
    try {
      const fragment = await writeLink(current);
      if (location.pathname !== path || setup.value !== current) return false;
      history.replaceState(history.state, '', path + fragment);
      shown = location.href;
      saved = current;
      return true;
    } catch (error) {
      notice.value = (error as Error).message;
      return false;
    }
  }

  async function openExample(name: string): Promise<void> {
    if (setup.value !== saved) await save();
    history.pushState({}, '', `${path}?example=${name}`);
    await open();
  }

  async function copyLink(): Promise<void> {
    if (!(await save())) return;
    try {
      await navigator.clipboard.writeText(location.href);
      notice.value = 'The link is copied.';
    } catch {
      notice.value = 'The link is in the address bar. Copy it from there.';
    }
  }

  watch(setup, (latest) => {
    clearTimeout(timer);
    if (latest === saved) return;
    notice.value = '';
    timer = setTimeout(save, SAVE_DELAY_MS);
  });
  onMounted(() => {
    path = location.pathname;
    addEventListener('popstate', open);
    open();
  });
  onUnmounted(() => {
    clearTimeout(timer);
    removeEventListener('popstate', open);
  });
  return { notice, openExample, copyLink };
}

function exampleNamed(name: string | null): Setup {
  const code = examples.get(name ?? FIRST_EXAMPLE);
  if (code === undefined) throw new Error(`There is no example "${name}". Choose one from the list.`);
  return setupFor(code);
}
