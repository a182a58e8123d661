import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { tsImport } from 'tsx/esm/api';

const { gameLodash, gameModules, oldSyntax, push, stamp, typeCheck } = await tsImport(
  './sim/deploy/plugins.ts',
  import.meta.url,
);

// `rollup -c --environment DEST:NAME` pushes to that entry. Installing or packing never does.
const DEST = process.env.npm_lifecycle_event === 'prepare' ? undefined : process.env.DEST;

export default {
  input: 'src/main.ts',
  output: { file: 'dist/main.js', format: 'cjs', sourcemap: 'hidden', sourcemapExcludeSources: true },
  plugins: [
    DEST && push(DEST),
    typeCheck(),
    gameLodash(),
    nodeResolve(),
    typescript({ noCheck: true, noEmitOnError: false }),
    oldSyntax(),
    stamp(),
    gameModules(),
  ],
};
