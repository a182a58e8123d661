import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';

export default {
  input: 'src/main.ts',
  external: ['lodash'],
  output: { file: 'dist/main.js', format: 'cjs', sourcemap: true },
  plugins: [nodeResolve(), typescript()],
};
