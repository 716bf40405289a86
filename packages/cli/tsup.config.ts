import { commandBuild } from '../../packaging/builds';

export default commandBuild;
