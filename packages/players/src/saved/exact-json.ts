// JSON has no typed array and no infinite number, and a loaded player must have every bit of the original.
import { showValue, TurnwiseError } from '@turnwise/core';
import { isPlain } from '@turnwise/core/internal';

const ARRAYS = { Float64Array, Float32Array, Int32Array, Uint8Array };

/** Plain JSON from which {@link fromExactJson} builds an equal value. */
export function toExactJson(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $: 'number', text: String(value) };
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (Array.isArray(value)) return value.map(toExactJson);
  if (isPlain(value) && !('$' in value)) return mapValues(value, toExactJson);
  const [$] = Object.entries(ARRAYS).find(([, Type]) => value instanceof Type) ?? [];
  if (!$) throw new TurnwiseError(`The player holds ${showValue(value)}, which cannot be saved as JSON.`);
  const bytes = new Uint8Array((value as Uint8Array).slice().buffer);
  return { $, text: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

export function fromExactJson(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(fromExactJson);
  if (!isPlain(json)) return json;
  if (!('$' in json)) return mapValues(json, fromExactJson);
  if (!Object.hasOwn(ARRAYS, json.$ as string)) return Number(json.text);
  const bytes = Uint8Array.from(atob(json.text as string), (character) => character.charCodeAt(0));
  return new ARRAYS[json.$ as keyof typeof ARRAYS](bytes.buffer);
}

function mapValues(record: Record<string, unknown>, convert: (value: unknown) => unknown): object {
  const parts = Object.entries(record).filter(([, part]) => part !== undefined);
  return Object.fromEntries(parts.map(([name, part]) => [name, convert(part)]));
}
