/**
 * Some servers render the console as HTML and others escape it, so entities would show on one or the other.
 * Look-alike brackets are plain text on both.
 */
export function asText(text: string): string {
  return text.replace(/</g, '‹').replace(/>/g, '›');
}
