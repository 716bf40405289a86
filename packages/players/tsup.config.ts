import { libraryBuild } from '../../packaging/builds';

export default libraryBuild({ index: 'src/index.ts', player: 'src/player.ts', internal: 'src/internal.ts' });
