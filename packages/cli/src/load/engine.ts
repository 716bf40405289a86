import { type Engine, engines, type SolveOptions } from '@turnwise/core';
import type { OptionValues } from '../command-line/command';
import { type engineOptions, hintsOf, type limitOptions, limitsOf } from '../command-line/shared-options';

/** Loads a built-in engine by name, or a file or a package that exports one. */
export async function loadEngine(source: string): Promise<Engine> {
  const builtIn = engines.find((engine) => engine.name === source);
  if (builtIn) return builtIn;
  const { loadExport } = await import('./module');
  return loadExport(source, {
    what: 'engine',
    names: engines.map((engine) => engine.name),
    fits: isEngine,
    example: 'export default { name, refuses, search }',
  });
}

/** The engine, hints and limits on the command line, as `solve` takes them. They print nothing. */
export async function loadSolveOptions(
  options: OptionValues<typeof engineOptions & typeof limitOptions>,
): Promise<SolveOptions> {
  const engine = options.engine ? await loadEngine(options.engine) : undefined;
  const all = {
    ...limitsOf(options),
    engine,
    hints: hintsOf(options),
    faceUp: options.faceUp,
    tolerance: options.tolerance,
  };
  // `solve` validates each key at each call, and a judge calls it for every case.
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

function isEngine(value: unknown): value is Engine {
  const engine = value as Partial<Engine> | undefined;
  return (
    typeof engine?.name === 'string' && typeof engine.refuses === 'function' && typeof engine.search === 'function'
  );
}
