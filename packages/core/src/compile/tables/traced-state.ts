import type { Encoding } from '../../spec/fields';
import type { State } from '../../spec/game-spec';
import { digitSizes } from '../codec';

/** A part of a record, an array or a list, and where its digits lie among those of the whole. */
interface Place {
  readonly field: Encoding;
  readonly first: number;
  readonly end: number;
}

/** A state that notes which digits of its key the rules read or write. It is far slower than a plain one. */
export class TracedState {
  readonly state: State;
  /** Positions in `Codec.digits`, in the order of first use. */
  private digits = new Set<number>();
  /** What rules have put in. It may hold parts of the state, whose digits have then moved without being read. */
  private readonly assigned: unknown[] = [];

  constructor(field: Encoding, state: State) {
    this.state = this.wrap(field, state, 0);
  }

  /** The digits on which all that has happened so far depends. The others are where they were. */
  used(): number[] {
    JSON.stringify(this.assigned);
    return [...this.digits];
  }

  /** Looks at the state without its being noted. */
  unseen<T>(look: () => T): T {
    const digits = new Set(this.digits);
    const result = look();
    this.digits = digits;
    return result;
  }

  private wrap(field: Encoding, parts: State, start: number): State {
    const { places, end } = layOut(field);
    for (const [name, place] of places) {
      if (typeof parts[name] === 'object' && parts[name] !== null)
        parts[name] = this.wrap(place.field, parts[name] as State, start + place.first);
    }
    const use = (range: { first: number; end: number }): void => {
      for (let digit = range.first; digit < range.end; digit++) this.digits.add(start + digit);
    };
    const read = (name?: string | symbol): void => {
      if (field.kind === 'list') this.digits.add(start);
      const place = places.get(name as string);
      if (place && !hasParts(place.field)) use(place);
    };
    const write = (name: string | symbol, value?: unknown): void => {
      read();
      use(places.get(name as string) ?? { first: 0, end });
      this.assigned.push(value);
    };
    // An assignment comes as `getOwnPropertyDescriptor`, and then `defineProperty`.
    return new Proxy(parts, {
      get: (_, name) => after(read(name), parts[name as string]),
      getOwnPropertyDescriptor: (_, name) => after(read(name), Reflect.getOwnPropertyDescriptor(parts, name)),
      has: (_, name) => after(read(), name in parts),
      ownKeys: () => after(read(), Reflect.ownKeys(parts)),
      defineProperty: (_, name, how) => after(write(name, how.value), Reflect.defineProperty(parts, name, how)),
      deleteProperty: (_, name) => after(write(name), Reflect.deleteProperty(parts, name)),
    });
  }
}

function after<T>(_: unknown, result: T): T {
  return result;
}

function hasParts({ kind }: Encoding): boolean {
  return kind === 'record' || kind === 'array' || kind === 'list';
}

const layouts = new WeakMap<Encoding, { places: Map<string, Place>; end: number }>();

/** A field's parts by name, and how many digits it has in all. */
function layOut(field: Encoding): { places: Map<string, Place>; end: number } {
  const known = layouts.get(field);
  if (known) return known;
  const layout = { places: new Map<string, Place>(), end: digitSizes(field).length };
  const parts = field.kind === 'record' ? field.fields : 'item' in field ? Array(field.length).fill(field.item) : [];
  for (const [name, part] of Object.entries<Encoding>(parts)) {
    const first = layout.end;
    layout.end += layOut(part).end;
    layout.places.set(name, { field: part, first, end: layout.end });
  }
  layouts.set(field, layout);
  return layout;
}
