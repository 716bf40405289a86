import { defineGame, defineSpec, type Engine, engines, type Game, type GameSpec, showValue } from 'turnwise';
import { evaluateModule } from './evaluate-module';
import { settingUp } from './loop-guard';
import type { Setup } from './protocol';
import { remember } from './remember';
import { paramsOf } from './settings';

export const gameOf = remember((code: string): Game => {
  const exported = evaluateModule(code) as Partial<Game & GameSpec> | null;
  if (typeof exported?.spec === 'function') return exported as Game;
  if (exported?.state) return defineGame({ name: 'game', spec: () => defineSpec(exported as GameSpec) }) as Game;
  throw new Error(`The default export is ${showValue(exported)}. Export defineSpec({ … }) or defineGame({ … }).`);
});

export const specOf = remember((setup: Setup): GameSpec => settingUp(() => gameOf(setup.code).spec(paramsOf(setup))));

export function engineOf({ engine }: Setup): Engine | undefined {
  const found = engines.find(({ name }) => name === engine);
  if (engine && !found) throw new Error(`There is no engine ${showValue(engine)}. Choose one from the list.`);
  return found;
}
