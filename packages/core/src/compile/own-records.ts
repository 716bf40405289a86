import type { State } from '../spec/game-spec';

/** The records and arrays on which generated code runs the rules. It reuses them, so a key that a rule adds must go again. */
export class OwnRecords {
  /** Whether `compareKeys` has found a change since the last `tidy`, and whether it ever has. */
  areUntidy = false;
  haveChanged = false;
  private readonly records: State[] = [];
  private readonly names: (readonly string[])[] = [];
  private readonly arrays: unknown[][] = [];

  add(record: State, names: readonly string[]): State {
    this.records.push(record);
    this.names.push(names);
    return record;
  }

  addArray(): unknown[] {
    return this.arrays[this.arrays.push([]) - 1];
  }

  /** Whether a helper has frozen one, as Immer freezes all that its result shares. Then none can be used again. */
  areFrozen(): boolean {
    return ![...this.records, ...this.arrays].every(Object.isExtensible);
  }

  compareKeys(): void {
    if (!this.areIntact()) this.areUntidy = this.haveChanged = true;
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
    this.areUntidy = false;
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
