import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { showValue } from '@turnwise/core';
import { InputError, unreadable } from '../errors';
import { limitNesting, type Params } from './settings';

interface Format {
  readonly name: string;
  readonly maxMegabytes: number;
  parse(text: string): Promise<unknown>;
}

/** JSON5, because people who write JSON by hand leave comments and last commas in it. */
const json: Format = {
  name: 'JSON',
  maxMegabytes: 16,
  parse: async (text) => (await import('json5')).default.parse(text),
};

const yaml: Format = {
  name: 'YAML',
  maxMegabytes: 1,
  async parse(text) {
    const { parseDocument } = await import('yaml');
    // Web pages indent with no-break spaces, which YAML would take for part of a name.
    const plain = text.replace(/^[ \u00a0-]+|:[ \u00a0]+/gm, (blank) => blank.replaceAll('\u00a0', ' '));
    const document = parseDocument(plain, { merge: true, logLevel: 'error' });
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    return document.toJS();
  },
};

/** Reads a file of parameters: JSON if its name says so, and otherwise YAML, which takes plain JSON too. */
export async function readParamsFile(file: string): Promise<Params> {
  const format = /\.json[c5]?$/i.test(file) ? json : yaml;
  const text = await readText(file, format);
  const params = await (text.trim() === '' ? null : format.parse(text))?.catch((cause) => {
    const problem = cause.message.replace(/^JSON5: /, '').replace(/(\d+):(\d+)$/, 'line $1, column $2');
    throw new InputError(`${file} is not valid ${format.name}: ${problem.trimEnd()}`, { cause });
  });
  if (typeof params !== 'object' || params === null || Array.isArray(params)) {
    const held = params === undefined || params === null ? 'nothing' : showValue(params);
    throw new InputError(`${file} holds ${held}, but must hold names and values, such as {"maxHp": 80}.`);
  }
  limitNesting(params, file);
  return params as Params;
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
