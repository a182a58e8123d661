/** Prints one line that says whether a benchmark's goal is met. */
export function printGoal(isMet: boolean, goal: string): void {
  const verdict = isMet ? 'ok' : 'FAILED';
  console.log(`${verdict.padEnd(8)}${goal}`);
}
