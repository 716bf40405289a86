import { fileURLToPath } from 'node:url';
import base from '../../tsconfig.base.json' with { type: 'json' };

/** The site runs the solver's source, so it needs no build first. */
export const alias = Object.entries(base.compilerOptions.paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`../../${file}`, import.meta.url)),
}));
