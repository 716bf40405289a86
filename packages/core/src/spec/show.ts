const MAX_CHARACTERS = 600;
const MAX_DEPTH = 8;

/** A value on one line, much as it would be written in code. Long values are cut short. */
export function showValue(value: unknown): string {
  const text = show(value, 0);
  return text.length > MAX_CHARACTERS ? `${text.slice(0, MAX_CHARACTERS)}…` : text;
}

function show(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  // An item may refer to itself, so the walk is cut both in depth and in length.
  if (depth === MAX_DEPTH) return '…';
  if (value instanceof Map || value instanceof Set) return `${value.constructor.name} ${show([...value], depth)}`;
  const isArray = Array.isArray(value);
  let text = '';
  for (const [name, part] of Object.entries(value)) {
    if (text.length > MAX_CHARACTERS) break;
    text += `${text && ', '}${isArray ? '' : `${name}: `}${show(part, depth + 1)}`;
  }
  if (isArray) return `[${text}]`;
  return text ? `{ ${text} }` : '{}';
}

/** A place in a state, as in `party[0].hp`. */
export function showPath(path: readonly PropertyKey[]): string {
  return path.map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at > 0 ? '.' : ''}${String(key)}`)).join('');
}

/** A whole number with its thousands parted. `toLocaleString` would take longer to load than a small search. */
export function showWhole(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** As in "1 turn" and "1,200 states". */
export function showCount(count: number, noun: string): string {
  return `${showWhole(count)} ${noun}${count === 1 ? '' : 's'}`;
}
