/** Keeps the latest result, for as long as the argument stays the same. */
export function remember<Argument, Result>(compute: (argument: Argument) => Result): (argument: Argument) => Result {
  let latest: { key: string; result: Result } | undefined;
  return (argument) => {
    const key = JSON.stringify(argument);
    if (latest?.key !== key) latest = { key, result: compute(argument) };
    return latest.result;
  };
}
