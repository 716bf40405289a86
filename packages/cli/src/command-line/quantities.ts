import { UsageError } from '../errors';

type Units = Readonly<Record<string, number>>;

const COUNTS: Units = { '': 1, k: 1e3, m: 1e6, g: 1e9 };
const DURATIONS: Units = { '': 1000, ms: 1, s: 1000, sec: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const SIZES: Record<string, number> = { '': 1, b: 1 };
for (const [power, prefix] of [...'kmgt'].entries()) {
  for (const ending of ['', 'b', 'ib']) SIZES[prefix + ending] = 1024 ** (power + 1);
}

/** A whole number of 0 or more. */
export function parseCount(text: string, flag: string): number {
  const count = quantity(text, COUNTS);
  return Number.isSafeInteger(count) ? count : refuse(flag, text, 'a whole number, such as 50000, 1e6 or 2M');
}

/** A whole number of 1 or more. */
export function parsePositive(text: string, flag: string): number {
  return parseCount(text, flag) || refuse(flag, text, '1 or more');
}

/** Any number, or a percentage. */
export function parseAmount(text: string, flag: string): number {
  const amount = quantity(text.replace(/^\s*[-+]/, '').replace(/%\s*$/, 'pc'), { '': 1, pc: 0.01 });
  if (!Number.isFinite(amount)) refuse(flag, text, 'a number, such as 12, 0.7 or 70%');
  return text.includes('-') ? 0 - amount : amount;
}

/** In bytes. */
export function parseSize(text: string, flag: string): number {
  const bytes = Math.floor(quantity(text, SIZES));
  return Number.isFinite(bytes) ? bytes : refuse(flag, text, 'a size, such as 500MB or 2GB');
}

/** In milliseconds. A bare number counts seconds. */
export function parseDuration(text: string, flag: string): number {
  const ms = quantity(text, DURATIONS);
  return Number.isFinite(ms) ? ms : refuse(flag, text, 'a time, such as 500ms, 10s or 2m');
}

/** NaN unless the text is a number and one of the units. */
function quantity(text: string, units: Units): number {
  const [, amount, unit] = /^((?:\d[\d_]*(?:\.\d+)?|\.\d+)(?:e\d+)?)\s*([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  if (!Object.hasOwn(units, unit)) return Number.NaN;
  // 4.1 * 1e6 falls just short of 4100000.
  return Number((Number(amount.replaceAll('_', '')) * units[unit]).toPrecision(15));
}

function refuse(flag: string, text: string, expected: string): never {
  throw new UsageError(`${flag} is "${text}", but must be ${expected}.`);
}

export const MOST_THREADS = 256;
