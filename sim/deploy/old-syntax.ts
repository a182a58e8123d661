import { parse } from 'acorn';
import { transform } from 'esbuild';
import type { Plugin, TransformResult } from 'rollup';

/** Older private servers run an old Node. tsconfig.json has the same target, for src. */
const ECMA_VERSION = 2019;

/** The game's editor is slow on long lines. */
const LINE_LIMIT = 200;

/** Compiles the libraries' JavaScript, which TypeScript leaves alone, and fails a build that still has newer syntax. */
export function oldSyntax(): Plugin {
  return {
    name: 'old-syntax',
    async transform(source, id): Promise<TransformResult> {
      if (!/\.[cm]?js$/.test(id)) return null;
      const { code, map } = await transform(source, { target: `es${ECMA_VERSION}`, sourcemap: true, sourcefile: id });
      return { code, map };
    },
    /** The game compiles the bundle after each global reset, which takes most of a small account's tick. Names stay. */
    renderChunk: source => transform(source, { minifyWhitespace: true, lineLimit: LINE_LIMIT, sourcemap: true }),
    generateBundle(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        try {
          parse(file.code, { ecmaVersion: ECMA_VERSION });
        } catch (error) {
          const { message, loc } = error as SyntaxError & { loc: { line: number } };
          const line = file.code.split('\n')[loc.line - 1].trim();
          this.error({ message: `${file.fileName} is not ES${ECMA_VERSION}: ${message} in\n${line}`, stack: '' });
        }
      }
    },
  };
}
