import JSON5 from 'json5';
import type { Setup } from './protocol';

/** The values of the settings as typed. JSON5 reads numbers as people write them, such as `.5`. */
export function paramsOf({ params }: Pick<Setup, 'params'>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(params).map(([name, text]) => [name, parse(text)]));
}

function parse(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch {
    return text;
  }
}
