import { useRouter } from 'vitepress';
import { computed, onMounted, onUnmounted, ref, shallowRef } from 'vue';
import { followStorage } from '../storage';
import type { Setup } from '../worker/protocol';
import { type Draft, deleteDrafts, openTab, readDrafts } from './drafts';
import { examples, FIRST_EXAMPLE } from './examples';
import { isLink, readLink, writeLink } from './link';

/** Browsers limit how often a page may change its address. */
const SAVE_DELAY_MS = 400;
const FIRST_ADDRESS = `?example=${FIRST_EXAMPLE}`;
const NAVIGATIONS = ['popstate', 'hashchange'];

const setupFor = (code: string): Setup => ({ code, params: {}, engine: '', hints: true });
const untouched = (address: string, setup: Setup): Draft => ({
  id: '',
  address,
  setup,
  isUnread: isLink(address),
  changed: 0,
});
const isExample = ({ changed, isUnread }: Draft): boolean => changed === 0 && !isUnread;

/** The part of the address that names a game. A skip link or the site's menu leaves none. */
const gameInAddress = (): string => (isLink(location.hash) ? location.hash : location.search);

/**
 * The reader's game. Each change goes into a draft at once, and into the address after a pause, so that it survives a
 * reload and the Back button. `opened` hears of each game that comes from either. Only an example is the site's own code.
 */
export function useAddress(opened: (isExample: boolean) => void) {
  const router = useRouter();
  const tab = openTab();
  const game = shallowRef(untouched('', setupFor('')));
  const drafts = shallowRef<readonly Draft[]>([]);
  const isKept = ref(true);
  const notice = ref('');
  let timer: ReturnType<typeof setTimeout> | undefined;
  let path = '';
  let openings = 0;

  const refresh = (): void => {
    drafts.value = readDrafts();
  };
  const showAddress = (): void => history.replaceState(history.state, '', path + game.value.address);

  function keep(part: Partial<Draft> = {}): void {
    const latest = { ...game.value, ...part };
    if (isExample(latest)) {
      [game.value, isKept.value] = [latest, true];
      tab.remember(undefined);
    } else ({ draft: game.value, isKept: isKept.value } = tab.keep(latest, game.value.setup));
    refresh();
  }

  function show(found: Draft): void {
    openings++;
    clearTimeout(timer);
    notice.value = '';
    game.value = found;
    keep();
    showAddress();
    opened(isExample(found));
    if (found.changed > 0) void save();
  }

  async function followAddress(): Promise<void> {
    if (location.pathname !== path) return;
    const [wanted, { address }] = [gameInAddress(), game.value];
    if (address && wanted === '') return showAddress();
    if (address && wanted === address) return;
    const opening = ++openings;
    clearTimeout(timer);
    // An example's address opens the example, unless a reload came before the address had caught up with an edit.
    const stored = readDrafts().filter(() => !wanted.startsWith('?example='));
    const known = [...(!address && tab.lastShown ? [tab.lastShown] : []), ...stored];
    try {
      const found =
        known.find((draft) => wanted === '' || draft.address === wanted) ??
        untouched(wanted || FIRST_ADDRESS, isLink(wanted) ? await readLink(wanted) : exampleIn(wanted));
      if (opening === openings && location.pathname === path) show(found);
    } catch (error) {
      notice.value = (error as Error).message;
    }
  }

  /** Returns whether the address now holds the setup. */
  async function save(): Promise<boolean> {
    clearTimeout(timer);
    const [{ setup, changed }, opening] = [game.value, openings];
    const link = await writeLink(setup).catch((error) => {
      notice.value = error.message;
    });
    if (location.pathname !== path || game.value.setup !== setup || opening !== openings) return false;
    keep({ address: link ?? `?draft=${changed}` });
    showAddress();
    return link !== undefined;
  }

  function change(part: Partial<Setup>): void {
    const { setup, isUnread } = game.value;
    notice.value = '';
    keep({ setup: { ...setup, ...part }, isUnread: isUnread && part.code === undefined, changed: Date.now() });
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  }

  function markRead(): void {
    if (game.value.isUnread) keep({ isUnread: false, changed: Date.now() });
  }

  /** Opens a draft, or an example by its name. */
  async function goTo(target: Draft | string): Promise<void> {
    if (!isKept.value && !confirm('This game is not saved. Leave it?')) return;
    if (game.value.changed > 0) await save();
    const address = typeof target === 'string' ? `?example=${target}` : target.address;
    history.pushState({}, '', path + address);
    show(typeof target === 'string' ? untouched(address, exampleIn(address)) : target);
  }

  function deleteGame(): void {
    if (!confirm('Delete this game from this browser?')) return;
    deleteDrafts(game.value.setup);
    show(untouched(FIRST_ADDRESS, exampleIn(FIRST_ADDRESS)));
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

  followStorage(refresh);
  onMounted(() => {
    path = location.pathname;
    for (const name of NAVIGATIONS) addEventListener(name, followAddress);
    // The menu's link to this page would open it afresh, with no game in the address.
    router.onBeforeRouteChange = (href) => href !== path;
    followAddress();
  });
  onUnmounted(() => {
    clearTimeout(timer);
    for (const name of NAVIGATIONS) removeEventListener(name, followAddress);
    router.onBeforeRouteChange = undefined;
  });
  const setup = computed(() => game.value.setup);
  return { game, setup, drafts, isKept, notice, change, markRead, goTo, deleteGame, copyLink };
}

function exampleIn(query: string): Setup {
  const fields = new URLSearchParams(query);
  if (fields.has('draft')) throw new Error('This game was too long for a link, and this browser does not have it.');
  const name = fields.get('example') ?? FIRST_EXAMPLE;
  const code = examples.get(name);
  if (code === undefined) throw new Error(`There is no example "${name}". Choose one from the list.`);
  return setupFor(code);
}
