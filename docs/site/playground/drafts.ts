// Each draft has a key of its own, and only the tab that made it writes there. So tabs cannot overwrite each other.
import * as v from 'valibot';
import { browserStore, tabStore } from '../storage';
import type { Setup } from '../worker/protocol';
import { version1 } from './link';

const FOLDER = 'v2/drafts/';
const TAB = 'v2/tab';
/** Version 1 kept its drafts in one list. They stay there until they are deleted. */
const LIST = 'v1/drafts';
/** An edit that takes out this much, by both measures, replaces a game. */
const REPLACEMENT = { characters: 20, share: 1 / 3 };

const content = v.object({
  /** The link, or the query, that stood in the address. The setup may be some keystrokes newer. */
  address: v.string(),
  setup: version1,
  /** It came from a link, and the reader has neither run it nor changed its code. */
  isUnread: v.boolean(),
  /** In milliseconds since 1970. It is 0 for a link that the reader has only looked at. */
  changed: v.number(),
});
const draft = v.object({ ...content.entries, id: v.string() });
const tab = v.object({ name: v.string(), draft: v.optional(draft) });

/** A game as the reader left it. */
export type Draft = v.InferOutput<typeof draft>;

const randomName = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const textOf = ({ code, params, engine, hints }: Setup): string => JSON.stringify([code, params, engine, hints]);
export const isSameSetup = (a: Setup, b: Setup): boolean => a.code === b.code && textOf(a) === textOf(b);

const holds = (stored: unknown, setup: Setup): boolean => v.is(content, stored) && isSameSetup(stored.setup, setup);
const listed = (): unknown[] => [browserStore.read(LIST) ?? []].flat();

/** Every different game, the latest first. */
export function readDrafts(): Draft[] {
  const all = [
    ...browserStore.namesIn(FOLDER).map((id) => ({ id, stored: browserStore.read(FOLDER + id) })),
    ...listed().map((stored, at) => ({ id: `v1-${at}`, stored })),
  ]
    .flatMap(({ id, stored }) => (v.is(content, stored) && stored.setup.code.trim() ? { ...stored, id } : []))
    .sort((a, b) => b.changed - a.changed || a.id.localeCompare(b.id));
  return all.filter(({ setup }, at) => at === all.findIndex((other) => isSameSetup(other.setup, setup)));
}

/** Deletes every copy of a game. */
export function deleteDrafts(setup: Setup): void {
  for (const id of browserStore.namesIn(FOLDER)) {
    if (holds(browserStore.read(FOLDER + id), setup)) browserStore.remove(FOLDER + id);
  }
  const others = listed().filter((stored) => !holds(stored, setup));
  if (others.length < listed().length) browserStore.write(LIST, others);
}

/** This browser tab: the draft that it showed last, and its right to write. */
export function openTab() {
  const stored = tabStore.read(TAB);
  const { name, draft: lastShown } = v.is(tab, stored) ? stored : { name: randomName(), draft: undefined };

  function remember(draft: Draft | undefined): void {
    // An older draft must not be taken for the last one.
    if (!tabStore.write(TAB, { name, draft })) tabStore.write(TAB, { name });
  }

  /** Stores the successor of `before`: over it if this tab made it and the edit is small, and otherwise as a copy. */
  function keep(latest: Draft, before: Setup): { draft: Draft; isKept: boolean } {
    const { id, ...stored } = latest;
    // A duplicated tab has the same name, so the stored game must also be the one that this tab saw.
    const isOwn = id.startsWith(`${name}-`) && holds(browserStore.read(FOLDER + id), before);
    const overwrites = isOwn && !replaces(before.code, latest.setup.code);
    const isCopy = ({ setup, isUnread }: Draft) => isSameSetup(setup, latest.setup) && isUnread === latest.isUnread;
    const needsKey = overwrites || (latest.changed > 0 && !readDrafts().some(isCopy));
    const draft = needsKey && !overwrites ? { ...latest, id: `${name}-${randomName()}` } : latest;
    remember(draft);
    return { draft, isKept: !needsKey || browserStore.write(FOLDER + draft.id, stored) };
  }

  return { lastShown, remember, keep };
}

function replaces(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail >= Math.max(REPLACEMENT.characters, REPLACEMENT.share * before.length);
}
