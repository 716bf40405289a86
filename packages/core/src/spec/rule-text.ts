// What the text of a function shows that it cannot do. Every test errs on the safe side, which costs only time.

/** A function's own head, keywords, and calls that neither change a value nor hand it to code that cannot be seen. */
const HARMLESS_CALLS =
  /^[\w$\s]*\(|\b(if|for|while|switch|return|of)\s*\(|\bMath\.\w+\(|\.(every|some|filter|find|findIndex|map)\(\(?[\w\s,]*\)?\s*=>/g;
const CALLS = /[\w$\]).]\s*[(`]/;
const OPAQUE = /\[native code\]|\barguments\b|__proto__/;
const FIRST_PARAMETER = /^(?:[\w$\s]*\()?\s*([\w$]+)\s*[,)=]/;
/** There is none, or it is taken apart at once. */
const NO_WHOLE_PARAMETER = /^[\w$\s]*\(\s*(\)|\{[\w$\s,:]*\})/;
const MEMBER = String.raw`(\.\s*[\w$]+|[\])}])`;
const WRITES_MEMBER = new RegExp(
  String.raw`${MEMBER}\s*(([-+*/%&|^?]*|<<|>>+)=(?![=>])|\+\+|--|(of|in)\b)|(\+\+|--)\s*(\(|[\w$]+\s*[.[])|\bdelete\b`,
);

/** Whether a function may call code other than its own. */
export function callsOut(text: string): boolean {
  return OPAQUE.test(text) || CALLS.test(text.replace(HARMLESS_CALLS, ' '));
}

/** The fields that a function names on its first parameter, and whether it may also use that whole. */
export function fieldsNamedBy(text: string): { names: string[]; usesWhole: boolean } {
  const head = FIRST_PARAMETER.exec(text);
  if (OPAQUE.test(text)) return { names: [], usesWhole: true };
  if (!head) return { names: [], usesWhole: !NO_WHOLE_PARAMETER.test(text) };
  const words = [...text.slice(head[0].length).matchAll(/([\w$]+)(?=\.([\w$]+)|)/g)];
  const uses = words.filter(([word]) => word === head[1]).map((use) => use[2]);
  return { names: uses.filter((name) => name !== undefined), usesWhole: uses.some((name) => name === undefined) };
}

/** Whether a function can neither change its first parameter nor keep it. */
export function onlyReads(text: string): boolean {
  return !callsOut(text) && !fieldsNamedBy(text).usesWhole && !WRITES_MEMBER.test(text);
}
