import { fullBuild } from './packaging/builds';

export default fullBuild;
