import { expect } from 'chai';

/** The message with which this promise rejects. */
export function failureOf(promise: Promise<unknown>) {
  return promise.then(
    () => expect.fail('It did not fail'),
    (error: Error) => error.message,
  );
}
