import { gzipSync } from 'node:zlib';

/** Compresses text for the replay page, which unpacks it with the browser's own DecompressionStream. */
export const pack = (text: string): string => gzipSync(text).toString('base64');
