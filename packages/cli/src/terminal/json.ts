/**
 * A value as JSON. That has no infinite numbers, so they become the strings "Infinity" and "-Infinity".
 * `indent` is as for `JSON.stringify`.
 */
export function toJson(value: unknown, indent?: number): string {
  const spell = (_: string, part: unknown) =>
    typeof part === 'bigint' || (typeof part === 'number' && !Number.isFinite(part)) ? String(part) : part;
  return JSON.stringify(value, spell, indent);
}
