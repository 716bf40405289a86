import { libraryBuild } from '../../packaging/builds';

export default libraryBuild({ index: 'src/index.ts', internal: 'src/internal.ts' });
