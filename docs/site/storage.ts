// What the site keeps in a browser is a stored format: every later release must read what this one writes.
// Version 1 is JSON in localStorage, under keys that begin with `turnwise/v1/`.
import * as v from 'valibot';

const PREFIX = 'turnwise/v1/';

/** A value that outlives the page. Where it is damaged, or the browser keeps nothing, it reads as `empty`. */
export function stored<Value>(name: string, schema: v.GenericSchema<Value>, empty: NoInfer<Value>) {
  return {
    read(): Value {
      try {
        return v.parse(schema, JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
      } catch {
        return empty;
      }
    },
    /** Returns whether the browser has kept it. */
    write(value: Value): boolean {
      try {
        localStorage.setItem(PREFIX + name, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
