import { defineGame, defineSpec, type Engine, engines, type Game, type GameSpec, showValue } from 'turnwise';
import { evaluateModule } from './evaluate-module';
import type { Setup } from './protocol';
import { remember } from './remember';

export const gameOf = remember((code: string): Game => {
  const exported = evaluateModule(code) as Partial<Game & GameSpec> | null;
  if (typeof exported?.spec === 'function') return exported as Game;
  if (exported?.state) return defineGame({ name: 'game', spec: () => defineSpec(exported as GameSpec) }) as Game;
  throw new Error(`The default export is ${showValue(exported)}. Export defineSpec({ … }) or defineGame({ … }).`);
});

export function paramsOf({ params }: Setup): Record<string, unknown> {
  return Object.fromEntries(Object.entries(params).map(([name, text]) => [name, parse(text)]));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const specOf = remember((setup: Setup): GameSpec => gameOf(setup.code).spec(paramsOf(setup)));

export function engineOf({ engine }: Setup): Engine | undefined {
  const found = engines.find(({ name }) => name === engine);
  if (engine && !found) throw new Error(`There is no engine ${showValue(engine)}. Choose one from the list.`);
  return found;
}

/** Each parameter's default as JSON, or '' where it has none. */
export function parameters({ code }: Setup): Record<string, string> {
  const schema = gameOf(code).params;
  const validated = schema?.['~standard'].validate({});
  const defaults = (validated && 'value' in validated ? validated.value : {}) as Record<string, unknown>;
  const names = Object.keys((schema as { entries?: object } | undefined)?.entries ?? defaults);
  return Object.fromEntries(names.map((name) => [name, JSON.stringify(defaults[name]) ?? '']));
}
