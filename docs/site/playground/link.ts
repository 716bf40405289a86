// A link is a stored format: every later release must open what this one writes.
// Version 1 is `#v1=` and then a setup's JSON, deflated (RFC 1950) and written in base64url.
import * as v from 'valibot';
import type { Setup } from '../worker/protocol';

const PREFIX = '#v1=';
const LONGEST_FRAGMENT = 60_000;
const LONGEST_JSON = 500_000;

export const version1 = v.object({
  code: v.string(),
  params: v.record(v.string(), v.string()),
  engine: v.string(),
  hints: v.boolean(),
});

export const isLink = (fragment: string): boolean => /^#v\d+=/.test(fragment);

export async function writeLink(setup: Setup): Promise<string> {
  const json = JSON.stringify(setup);
  const bytes = new Uint8Array(await through(json, new CompressionStream('deflate')).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (fragment.length > LONGEST_FRAGMENT || json.length > LONGEST_JSON) {
    throw new Error('This game is too long for a link. Save the code in a file.');
  }
  return fragment;
}

export async function readLink(fragment: string): Promise<Setup> {
  if (!fragment.startsWith(PREFIX)) throw new Error('This link is from a later release of Turnwise.');
  const tooLong = new Error('This link holds more than the playground can open.');
  if (fragment.length > LONGEST_FRAGMENT) throw tooLong;
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const json = await through(bytes, new DecompressionStream('deflate')).text();
    if (json.length <= LONGEST_JSON) return v.parse(version1, JSON.parse(json));
  } catch (cause) {
    throw new Error('This link is damaged, or was cut short. Ask for it again.', { cause });
  }
  throw tooLong;
}

function through(data: BlobPart, stream: CompressionStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}
