// A machine runs rules on records of its own, and reuses them. A key that a rule adds to one must not outlive its move.
import type { State } from '../spec/game-spec';
import { watched } from '../spec/watch';

/** How often a rule has added a key to any such record. */
export const additions = { count: 0 };

/** A write gets as far as the prototype only if the record has no such key, so other writes cost nothing. */
const NOTICES_ADDITIONS: object = new Proxy(Object.getPrototypeOf(watched({})), {
  set(_, name, value, record) {
    additions.count++;
    return Reflect.defineProperty(record, name, { value, writable: true, enumerable: true, configurable: true });
  },
});

export function isOwnRecord(value: object): boolean {
  return Object.getPrototypeOf(value) === NOTICES_ADDITIONS;
}

/** The records of one machine. They are as it made them while `seen` equals `additions.count`. */
export class OwnRecords {
  seen = additions.count;
  /** Whether `compareKeys` has ever found a change. */
  haveChanged = false;
  private readonly records: State[] = [];
  private readonly names: (readonly string[])[] = [];

  constructor(private readonly arePlain: boolean) {}

  add(record: State, names: readonly string[]): State {
    this.records.push(record);
    this.names.push(names);
    return this.arePlain ? record : Object.setPrototypeOf(record, NOTICES_ADDITIONS);
  }

  /** Plain records notice nothing, so a machine has their keys compared wherever a change could go unseen. */
  compareKeys(): void {
    if (this.areIntact()) return;
    this.haveChanged = true;
    this.seen = -1;
  }

  /** Gives each record its own keys again, in order. Their values are then to be unpacked. */
  tidy(): void {
    this.records.forEach((record, at) => {
      const names = this.names[at];
      const keys = Object.keys(record);
      let kept = 0;
      while (kept < names.length && keys[kept] === names[kept]) kept++;
      for (const key of keys.slice(kept).reverse()) delete record[key];
      for (const name of names.slice(kept)) record[name] = undefined;
    });
    this.seen = additions.count;
  }

  private areIntact(): boolean {
    for (let at = 0; at < this.records.length; at++) {
      const names = this.names[at];
      let count = 0;
      for (const name in this.records[at]) if (name !== names[count++]) return false;
      if (count !== names.length) return false;
    }
    return true;
  }
}
