/** An item with more values than this is taken to have changed. */
const MOST_VALUES = 64;

/**
 * Tells whether a move has changed its items. A rule may change an item that was built from the state, and the list is
 * then built again for the next run. To do that after every run would take time quadratic in the list's length.
 */
export class ItemWatch {
  private item: unknown;
  private reply: unknown;
  private readonly values: unknown[] = [];
  private count = 0;
  private isSame = true;

  /** Call before a run. */
  note(item: unknown, reply: unknown): void {
    this.item = item;
    this.reply = reply;
    this.walkItems();
  }

  /** Call after it, once the state is unpacked again. */
  hasChanged(): boolean {
    const { count } = this;
    this.walkItems();
    return !this.isSame || this.count !== count;
  }

  /** Notes every value in the items, and compares it with what was noted before. */
  private walkItems(): void {
    this.count = 0;
    this.isSame = true;
    if (typeof this.item === 'object') this.walk(this.item);
    if (typeof this.reply === 'object') this.walk(this.reply);
  }

  private walk(value: unknown): void {
    if (this.count === MOST_VALUES) {
      this.isSame = false;
      return;
    }
    this.isSame &&= this.values[this.count] === value;
    this.values[this.count++] = value;
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      this.walk(value.length);
      for (let at = 0; at < value.length && at < MOST_VALUES; at++) this.walk(value[at]);
    } else if (Object.getPrototypeOf(value) === Object.prototype) {
      for (const name in value) this.walk(value[name as keyof typeof value]);
    } else this.isSame = false;
  }
}
