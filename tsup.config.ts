import { defineConfig } from 'tsup';
import { commandBuild, libraryEntries } from './scripts/builds';

export default defineConfig({
  ...commandBuild,
  dts: { entry: libraryEntries, compilerOptions: { ignoreDeprecations: '6.0' } },
});
