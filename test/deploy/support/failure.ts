import { expect } from 'chai';

/** Every password and token in these tests starts with this. */
export const SECRET = 'hush1234';

/** The message with which a call fails, checked to hold no secret. */
export async function failureOf(call: Promise<unknown>) {
  const error = await call.then(
    () => expect.fail('it succeeded'),
    (error: Error) => error,
  );
  expect(error.message).not.to.include(SECRET);
  return error.message;
}

export function expectCleanFailure({ exitCode, output }: { exitCode?: number; output: string }, text: string) {
  expect(output).to.include(text).and.not.include(SECRET);
  expect(output).not.to.match(/^\s+at /m);
  expect(exitCode).to.equal(1);
}
