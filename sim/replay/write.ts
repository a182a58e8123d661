import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Replay } from './replay';

const inPage = (name: string): string => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/** Builds the page's script and styles. Returns a function that puts them and a replay into one page of HTML. */
export async function pageMaker(): Promise<(replay: Replay) => string> {
  const entryPoints = ['main.ts', 'style.css'].map(inPage);
  const { outputFiles } = await build({
    entryPoints,
    loader: { '.svg': 'dataurl' },
    bundle: true,
    minify: true,
    write: false,
    outdir: 'page',
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  const template = readFileSync(inPage('index.html'), 'utf8');
  return replay => {
    // Every "<" is escaped, so that text from a player cannot close the script element.
    const data = JSON.stringify(replay).replaceAll('<', '\\u003c');
    const inlined = `<style>${style}</style><script type="application/json" id="replay">${data}</script><script>${script}</script>`;
    const page = template.replace('CONNECTIONS', replay.isLive ? "'self'" : "'none'");
    return page.replace('</body>', () => `${inlined}</body>`);
  };
}

export async function replayWriter(): Promise<(replay: Replay, file: string) => void> {
  const pageOf = await pageMaker();
  return (replay, file) => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, pageOf(replay));
  };
}
