export interface Command {
  usage: string;
  description: string;
  /** Answers with text, and refuses bad input with the reason. */
  run(...args: unknown[]): string;
}

export const quote = (value: unknown): string => JSON.stringify(value) ?? String(value);
