import * as v from 'valibot';
import { stored } from '../storage';
import { version1 } from './link';

const MOST_DRAFTS = 12;

const draft = v.object({
  /** The link, or the query, that stood in the address. The setup may be some keystrokes newer. */
  address: v.string(),
  setup: version1,
  /** It came from a link, and the reader has neither run it nor changed its code. */
  isUnread: v.boolean(),
  /** In milliseconds since 1970. */
  changed: v.number(),
});

/** A game as the reader left it. */
export type Draft = v.InferOutput<typeof draft>;

/** The latest first. */
export const drafts = stored('drafts', v.array(draft), []);

/** Keeps a draft, in place of any at its address or at the one that it had before. */
export function keepDraft(latest: Draft, formerAddress?: string): boolean {
  const others = drafts.read().filter(({ address }) => address !== latest.address && address !== formerAddress);
  // The reader's own work outlasts games that were only looked at.
  const dropped =
    others.length < MOST_DRAFTS ? undefined : (others.findLast(({ isUnread }) => isUnread) ?? others.at(-1));
  return drafts.write([latest, ...others.filter((other) => other !== dropped)]);
}
