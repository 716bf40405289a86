/** Whole numbers in full, and others to six significant digits. */
export function number(value: number): string {
  return value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 6 });
}

export function percent(probability: number, decimals = 1): string {
  return `${(100 * probability).toFixed(decimals)}%`;
}

export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}
