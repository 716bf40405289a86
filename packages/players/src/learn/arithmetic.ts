// `Math.exp` and `Math.log` may differ in the last bit from one machine to another, and then a seed would not repeat.

/** Good to about five digits where a result matters. It always rises. */
export function exp(power: number): number {
  const part = Math.abs(power) / 256;
  let result = 1 + part * (1 + part * (1 / 2 + part / 6));
  for (let squarings = 0; squarings < 8; squarings++) result *= result;
  return power < 0 ? 1 / result : result;
}

/** Of a count from 1 up: exact at powers of two, and a straight line between them. */
export function roughLog(count: number): number {
  const bits = 31 - Math.clz32(count);
  return (bits + count / ((1 << bits) >>> 0) - 1) * Math.LN2;
}
