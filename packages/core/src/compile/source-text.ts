/** Generated code, a line an entry. */
export type Lines = string[];

export function indent(lines: Lines): Lines {
  return lines.map((line) => `  ${line}`);
}

export function block(head: string, lines: Lines): Lines {
  return [`${head} {`.trimStart(), ...indent(lines), '}'];
}

/**
 * The values that a generated function takes from the one around it. Each is copied to a local first: V8 knows an outer
 * variable for a constant at the top of a function, but can lose track of that inside nested loops.
 */
export class Captures {
  private readonly sources = new Map<string, string>();

  /** Returns the name under which the inner function has the value. In `source`, an earlier capture is `$name`. */
  add(name: string, source: string): string {
    this.sources.set(name, source);
    return name;
  }

  /** A `const` of an outer function is tested for "not yet initialised" on every use. A `var` is not. */
  outer(): Lines {
    return Array.from(this.sources, ([name, source]) => `var $${name} = ${source};`);
  }

  inner(): Lines {
    return Array.from(this.sources.keys(), (name) => `const ${name} = $${name};`);
  }
}
