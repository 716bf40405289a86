import { defineConfig } from 'tsup';
import { commandBuild } from '../../scripts/builds';

export default defineConfig(commandBuild);
