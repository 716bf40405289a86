import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { showValue } from '@turnwise/core';
import { showCount } from '@turnwise/core/internal';
import { InputError, unreadable } from '../errors';
import { refuseRepeatedKey } from './repeated-key';
import { limitSize, type Params } from './settings';

interface Format {
  readonly name: string;
  readonly maxMegabytes: number;
  parse(text: string): Promise<unknown>;
}

/** JSON5, because people who write JSON by hand leave comments and last commas in it. */
const json: Format = {
  name: 'JSON',
  maxMegabytes: 16,
  async parse(text) {
    const { parse } = (await import('json5')).default;
    const value = parse(text);
    refuseRepeatedKey(text, parse);
    return value;
  },
};

const MAX_ALIASES = 100_000;

const yaml: Format = {
  name: 'YAML',
  maxMegabytes: 1,
  async parse(text) {
    const { parseDocument } = await import('yaml');
    const { withPlainLayout } = await import('./yaml-blanks');
    const document = parseDocument(withPlainLayout(text), { merge: true, logLevel: 'error' });
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    try {
      return document.toJS({ maxAliasCount: MAX_ALIASES });
    } catch (error) {
      if (!/^Excessive alias count/.test((error as Error).message)) throw error;
      throw new Error(
        `an anchor is used past the limit of ${showCount(MAX_ALIASES, 'time')}, counting uses inside other anchors.`,
      );
    }
  },
};

/** Reads a file of names and values: JSON if its name says so, and otherwise YAML, which takes plain JSON too. */
export async function readDataFile(file: string): Promise<Params> {
  const format = /\.json[c5]?$/i.test(file) ? json : yaml;
  return parseData(await readText(file, format), file, format);
}

/** Reads names and values from text. `source` names it in messages. */
export async function parseData(text: string, source: string, format = json): Promise<Params> {
  const data = await (text.trim() === '' ? null : format.parse(text))?.catch((cause) => {
    const problem = cause.message.replace(/^JSON5: /, '').replace(/(\d+):(\d+)$/, 'line $1, column $2');
    throw new InputError(`${source} is not valid ${format.name}: ${problem.trimEnd()}`, { cause });
  });
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    const held = data === undefined || data === null ? 'nothing' : showValue(data);
    throw new InputError(`${source} holds ${held}, but must hold names and values, such as {"maxHp": 80}.`);
  }
  limitSize(data, source);
  return data as Params;
}

async function readText(file: string, { name, maxMegabytes }: Format): Promise<string> {
  const maxBytes = maxMegabytes * 2 ** 20;
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch((error) => {
    throw unreadable(file, error);
  });
  if (bytes.length > maxBytes) throw new InputError(`${file} is past the limit of ${maxMegabytes} MB for ${name}.`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}
