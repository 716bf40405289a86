import { onMounted, onUnmounted, ref, shallowRef } from 'vue';
import type { Setup } from '../worker/protocol';
import { type Draft, drafts, keepDraft } from './drafts';
import { examples, FIRST_EXAMPLE } from './examples';
import { isLink, readLink, writeLink } from './link';

/** Browsers limit how often a page may change its address. */
const SAVE_DELAY_MS = 400;

const setupFor = (code: string): Setup => ({ code, params: {}, engine: '', hints: true });

/** The part of the address that names a game. A skip link or the site's menu leaves none. */
const gameInAddress = (): string => (isLink(location.hash) ? location.hash : location.search);

/**
 * The reader's game. Each change goes into a draft at once, and into the address after a pause, so that it survives a
 * reload and the Back button. `opened` hears of each game that comes from either. Only an example is the site's own code.
 */
export function useAddress(opened: (isExample: boolean) => void) {
  const setup = shallowRef(setupFor(''));
  const isUnread = ref(false);
  const notice = ref('');
  const recent = shallowRef<readonly Draft[]>([]);
  /** When the game was last changed. An untouched example has no draft, and no such time. */
  let changed: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let path = '';
  /** The game's place among the drafts. */
  let address = '';
  let openings = 0;

  function keep(formerAddress?: string): void {
    if (changed === undefined) return;
    keepDraft({ address, setup: setup.value, isUnread: isUnread.value, changed }, formerAddress);
    recent.value = drafts.read();
  }

  async function open(): Promise<void> {
    const wanted = gameInAddress();
    if (location.pathname !== path || (wanted === address && openings > 0)) return;
    const opening = ++openings;
    clearTimeout(timer);
    notice.value = '';
    recent.value = drafts.read();
    try {
      const draft = recent.value.find((draft) => wanted === '' || draft.address === wanted);
      const found = draft?.setup ?? (isLink(wanted) ? await readLink(wanted) : exampleIn(wanted));
      if (opening !== openings) return;
      address = draft?.address ?? (wanted || `?example=${FIRST_EXAMPLE}`);
      setup.value = found;
      isUnread.value = draft?.isUnread ?? isLink(wanted);
      changed = draft?.changed ?? (isLink(wanted) ? Date.now() : undefined);
      if (wanted === '') history.replaceState(history.state, '', path + address);
      keep();
      opened(changed === undefined);
      if (draft && !draft.isUnread) await save();
    } catch (error) {
      notice.value = (error as Error).message;
    }
  }

  /** Returns whether the address now holds the setup. */
  async function save(): Promise<boolean> {
    clearTimeout(timer);
    const current = setup.value;
    const link = await writeLink(current).catch((error) => {
      notice.value = error.message;
    });
    if (location.pathname !== path || setup.value !== current) return false;
    // Where the page has moved on in the history, Back still leads to the former address, which keeps its draft.
    const former = gameInAddress() === address || !isLink(address) ? address : undefined;
    address = link ?? `?draft=${changed}`;
    history.replaceState(history.state, '', path + address);
    keep(former);
    return link !== undefined;
  }

  function change(part: Partial<Setup>): void {
    setup.value = { ...setup.value, ...part };
    isUnread.value &&= part.code === undefined;
    changed = Date.now();
    notice.value = '';
    keep();
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  }

  function markRead(): void {
    isUnread.value = false;
    keep();
  }

  /** Opens an example's or a draft's address. */
  async function goTo(target: string): Promise<void> {
    if (changed !== undefined) await save();
    history.pushState({}, '', path + target);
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

  // Of several tabs, the one that was left last has the latest draft.
  const leave = (): void => keep();
  onMounted(() => {
    path = location.pathname;
    addEventListener('popstate', open);
    addEventListener('pagehide', leave);
    open();
  });
  onUnmounted(() => {
    clearTimeout(timer);
    removeEventListener('popstate', open);
    removeEventListener('pagehide', leave);
  });
  return { setup, isUnread, notice, recent, change, markRead, goTo, copyLink };
}

function exampleIn(query: string): Setup {
  const fields = new URLSearchParams(query);
  if (fields.has('draft')) throw new Error('This game was too long for a link, and this browser does not have it.');
  const name = fields.get('example') ?? FIRST_EXAMPLE;
  const code = examples.get(name);
  if (code === undefined) throw new Error(`There is no example "${name}". Choose one from the list.`);
  return setupFor(code);
}
