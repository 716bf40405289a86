/** A number for people, without the noise in a fraction's last digits. Whole numbers are exact. */
export function showNumber(value: number, digits = 10): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(digits)));
}

/** Names in a sentence, as in "prefer, bound and canonical". */
export function showList(names: readonly string[], conjunction = 'and'): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}` : names.join();
}
