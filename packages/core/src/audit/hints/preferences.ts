import { Codec, type Digit } from '../../compile/codec';
import type { Encoding, Preference } from '../../spec/fields';

/** A direction for some of a state's `int` and `bool` fields, by name. All items of an array share one: `party[].hp`. */
export type Preferences = ReadonlyMap<string, Preference>;

/** Every field that can take `prefer`, with what it declares. */
export function rankableFields(state: Encoding): Map<string, Preference | undefined> {
  const fields = new Map<string, Preference | undefined>();
  rewrite(state, '', (name, declared) => void fields.set(name, declared));
  return fields;
}

export function declaredPreferences(state: Encoding): Preferences {
  return new Map([...rankableFields(state)].flatMap(([name, prefer]) => (prefer ? [[name, prefer] as const] : [])));
}

/** The same fields with exactly these preferences. They pack into the same keys. */
export function withPreferences(state: Encoding, preferences: Preferences): Encoding {
  return rewrite(state, '', (name) => preferences.get(name));
}

/** The digits that a search would compare under these preferences. */
export function digitsUnder(state: Encoding, preferences: Preferences): Digit[] {
  return new Codec(withPreferences(state, preferences)).digits;
}

type PreferenceRule = (name: string, declared: Preference | undefined) => Preference | undefined;

function rewrite(field: Encoding, name: string, choose: PreferenceRule): Encoding {
  switch (field.kind) {
    case 'int':
    case 'bool':
      return { ...field, prefer: choose(name, field.prefer) };
    case 'oneOf':
    case 'opaque':
      return field;
    case 'record': {
      const parts = Object.entries(field.fields).map(([key, part]) => {
        // Quoting keeps a field called "a.b" apart from b inside a.
        const step = /[.["]|^$/.test(key) ? JSON.stringify(key) : key;
        return [key, rewrite(part, name ? `${name}.${step}` : step, choose)];
      });
      return { ...field, fields: Object.fromEntries(parts) };
    }
    default:
      return { ...field, item: rewrite(field.item, `${name}[]`, choose) };
  }
}
