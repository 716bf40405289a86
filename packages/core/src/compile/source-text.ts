/** Generated code, a line an entry. */
export type Lines = string[];

export function indent(lines: Lines): Lines {
  return lines.map((line) => `  ${line}`);
}

export function block(head: string, lines: Lines): Lines {
  return [`${head} {`.trimStart(), ...indent(lines), '}'];
}

/**
 * The values that generated functions take from the one around them. Each is copied to a local first: V8 knows an outer
 * variable for a constant at the top of a function, but can lose track of that inside nested loops.
 */
export class Captures {
  private readonly sources = new Map<string, string>();
  private readonly integers = new Set<string>();
  private readonly used = new Set<string>();

  /** Offers a value to the inner functions, and returns its name. In `source`, an earlier capture is `$name`. */
  add(name: string, source: string): string {
    this.sources.set(name, source);
    return name;
  }

  /** The same for a 32-bit integer, which V8 then keeps unboxed. */
  addInteger(name: string, source: string): string {
    this.integers.add(name);
    return this.add(name, source);
  }

  /** An inner function, which begins by taking the values that it mentions. */
  function(head: string, body: Lines): Lines {
    const words = new Set(body.join(' ').match(/(?<![."\w])\w+/g));
    const names = [...this.sources.keys()].filter((name) => words.has(name));
    for (const name of names) this.used.add(name);
    const locals = names.map((name) => `const ${name} = $${name}${this.integers.has(name) ? ' | 0' : ''};`);
    return block(head, [...locals, ...body]);
  }

  /** Call last. A `const` of an outer function is tested for "not yet initialised" on every use. A `var` is not. */
  outer(): Lines {
    const lines: Lines = [];
    for (const [name, source] of [...this.sources].reverse()) {
      if (!this.used.has(name)) continue;
      lines.push(`var $${name} = ${source};`);
      for (const [, earlier] of source.matchAll(/\$(\w+)/g)) this.used.add(earlier);
    }
    return lines.reverse();
  }
}
