/** Text from a server or a file, with each character that could control or disguise a terminal's output as an escape. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, character => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export const quote = (value: unknown): string => printable(JSON.stringify(value));

/** Like `printable`, for text that keeps its lines and its tabs. */
export const printableLines = (text: string): string => text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, printable);
