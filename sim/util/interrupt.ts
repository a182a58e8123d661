const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** From now on Ctrl-C only aborts this signal. The listeners stay, because npm passes on one that the terminal has already sent. */
export function listenForInterrupt(): AbortSignal {
  const interrupt = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => interrupt.abort());
  return interrupt.signal;
}

/** What a shell reports for a process that Ctrl-C ended. */
export const INTERRUPTED = 130;
