import { gzipSync } from 'node:zlib';

/** The page unpacks it with the browser's own DecompressionStream. */
export const pack = (text: string): string => gzipSync(text).toString('base64');
