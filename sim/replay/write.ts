import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Reel } from './reel';

const inPage = (name: string): string => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/** Builds the page's script and styles, and returns what writes a reel into one file with them. */
export async function replayWriter(): Promise<(reel: Reel, file: string) => void> {
  const entryPoints = ['main.ts', 'style.css'].map(inPage);
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false, outdir: 'page' });
  const [script, style] = outputFiles.map(({ text }) => text);
  const template = readFileSync(inPage('index.html'), 'utf8');
  return (reel, file) => {
    // With no "<" in it, nothing that a player wrote can end the element.
    const data = JSON.stringify(reel).replaceAll('<', '\\u003c');
    const inlined = `<style>${style}</style><script type="application/json" id="reel">${data}</script><script>${script}</script>`;
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(
      file,
      template.replace('</body>', () => `${inlined}</body>`),
    );
  };
}
