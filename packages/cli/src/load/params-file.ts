import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { showValue } from '@turnwise/core';
import { parseDocument } from 'yaml';
import { InputError, unreadable } from '../frame/errors';
import type { Params } from './settings';

const MAX_MEGABYTES = 16;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

/** Reads a JSON or YAML file of parameters. */
export async function readParamsFile(file: string): Promise<Params> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((error) => {
    throw unreadable(file, error);
  });
  if (bytes.length > MAX_BYTES) throw new InputError(`${file} is past the limit of ${MAX_MEGABYTES} MB.`);
  const params = parse(decode(bytes, file), file) ?? {};
  if (typeof params !== 'object' || Array.isArray(params)) {
    throw new InputError(`${file} holds ${showValue(params)}, but must hold names and values, such as {"maxHp": 80}.`);
  }
  return params as Params;
}

function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

function parse(text: string, file: string): unknown {
  try {
    if (/\.json$/i.test(file)) return JSON.parse(text);
    const document = parseDocument(text, { merge: true });
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    return document.toJS();
  } catch (cause) {
    throw new InputError(`${file}: ${(cause as Error).message}`, { cause });
  }
}
