import { libraryBuild } from '../../packaging/builds';

export default libraryBuild({
  index: 'src/index.ts',
  engine: 'src/engine.ts',
  testing: 'src/testing.ts',
  errors: 'src/spec/errors.ts',
});
