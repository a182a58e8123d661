// Builds lib/: the package's exports, each as one module with one file of declarations.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build, type Plugin } from 'esbuild';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import * as sim from './sim';

const FOLDER = 'lib';

const PURE = { grid: 'src/grid/index.ts', planner: 'src/planner/layout/index.ts' };
const SIM = 'sim/library/sim.ts';

/** Gives the game's constants to the code that uses them. They stay out of the global scope. */
function gameConstants(): Plugin {
  const constants = createRequire(import.meta.url)('@screeps/common/lib/constants.js') as object;
  const lines = Object.entries(constants).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  return {
    name: 'game-constants',
    setup(hooks): void {
      hooks.onResolve({ filter: /^game-constants$/ }, ({ path }) => ({ path, namespace: 'game' }));
      hooks.onLoad({ filter: /./, namespace: 'game' }, () => ({ contents: lines.join('\n') }));
    },
  };
}

/** The simulator finds its own files by their paths, so it is loaded from its source. */
function simLoader(): string {
  const names = Object.keys(sim).join(', ');
  return `import { tsImport } from 'tsx/esm/api';\n\nexport const { ${names} } = await tsImport('../${SIM}', import.meta.url);\n`;
}

async function declare(input: Record<string, string>, tsconfig: string, types: string): Promise<void> {
  for (const [name, file] of Object.entries(input)) {
    const bundle = await rollup({ input: file, external: /^node:/, plugins: [dts({ tsconfig })] });
    await bundle.write({ file: `${FOLDER}/${name}.d.ts`, banner: `/// <reference types="${types}" />` });
  }
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
await build({
  entryPoints: PURE,
  outdir: FOLDER,
  bundle: true,
  format: 'esm',
  target: 'es2019',
  inject: ['game-constants'],
  plugins: [gameConstants()],
});
writeFileSync(`${FOLDER}/sim.js`, simLoader());
await declare(PURE, 'tsconfig.json', 'screeps');
await declare({ sim: SIM }, 'sim/tsconfig.json', 'node');
