/** A number for people, without the noise in a fraction's last digits. */
export function showNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
}

/** Names in a sentence, as in "prefer, bound and canonical". */
export function showList(names: readonly string[], conjunction = 'and'): string {
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} ${conjunction} ${names.at(-1)}` : names.join();
}
