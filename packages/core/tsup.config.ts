import { libraryBuild } from '../../packaging/builds';

export default libraryBuild({
  index: 'src/index.ts',
  engine: 'src/engine.ts',
  internal: 'src/internal.ts',
});
