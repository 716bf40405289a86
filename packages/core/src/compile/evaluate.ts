let evaluations = 0;
let isForbidden = false;

/** `new Function`, or undefined on a page that forbids it. */
export function evaluate<F>(parameters: readonly string[], body: string): F | undefined {
  if (isForbidden) return undefined;
  try {
    // V8 would share what it learns between functions with the same text.
    return new Function(...parameters, `'use strict';\n${body}\n// ${++evaluations}`) as F;
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    isForbidden = true;
  }
}

/**
 * Calls a private copy of `makeLoop`, which must use nothing but its arguments. Where a function is made only once, V8
 * treats the arrays that it closes over as constants, and reading one then takes three instructions, not nine.
 */
export function specialise<Args extends unknown[], Loop>(makeLoop: (...args: Args) => Loop, ...args: Args): Loop {
  try {
    return (evaluate<() => typeof makeLoop>([], `return ${makeLoop};`)?.() ?? makeLoop)(...args);
  } catch (error) {
    // A bundler or a coverage tool may have added calls to helpers that the copy cannot see.
    if (!(error instanceof ReferenceError)) throw error;
    return makeLoop(...args);
  }
}
