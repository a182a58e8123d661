import { addressOf, type Destination } from './destination';
import { isObject } from '../util/json-file';
import { printable } from '../util/printable';

export const SIGN_IN = '/api/auth/signin';

/** The official server quotes this many characters of a token in its errors. */
const QUOTED_TOKEN_LENGTH = 8;

/** What the server said to one request. */
export interface Answer {
  route: string;
  status: number;
  headers: Record<string, unknown>;
  /** Parsed, if it is JSON. */
  body: unknown;
}

/** An answer with another status than 200. */
export class HttpError extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** How long a rate limit lasts. NaN if the server does not say. */
    readonly seconds: number,
  ) {
    super(message);
  }
}

const REFUSED_LOGIN = [401, 403];
export const RATE_LIMITED = 429;

export const isRefusedLogin = (error: unknown): boolean =>
  error instanceof HttpError && REFUSED_LOGIN.includes(error.status);

/** The answer's JSON, or an error with the remedy. The game refuses with status 200 and an `error` field. */
export function readAnswer(answer: Answer, destination: Destination): object {
  const { status, headers, body } = answer;
  const server = addressOf(destination);
  if (status !== 200)
    throw new HttpError(`${server} ${explainStatus(answer, destination)}`, status, secondsToWait(headers));
  const json = isObject(body) ? body : {};
  if (json.error) {
    const reason = withoutSecrets(asText(json.error), destination);
    throw new Error(`${server} ${explainRefusal(reason)}`);
  }
  if (!json.ok) throw new Error(`${server} does not answer like a Screeps server. Check "port" and "path".`);
  return json;
}

export function noAnswer(destination: Destination, reason: string): Error {
  return new Error(
    `No answer from ${addressOf(destination)} (${reason}). ` +
      'Check that the server is running, and that the entry has its protocol, host and port.',
  );
}

function explainStatus({ route, status, headers }: Answer, { token }: Destination): string {
  if (REFUSED_LOGIN.includes(status)) return explainRefusedLogin(token);
  if (status === 404 && route === SIGN_IN) {
    return 'has no password login. Install screepsmod-auth on it and restart it, or else check "path".';
  }
  if (status === 404) return `has no ${route}. Check "port" and "path".`;
  if (status === 413) return 'refused the upload as too large. Raise the body limit of the proxy in front of it.';
  if (status === RATE_LIMITED) return `is limiting requests for ${route} (HTTP 429). Try again ${waitOf(headers)}.`;
  if (status >= 300 && status < 400) return 'redirects elsewhere. Put its final address in the entry.';
  return `failed with HTTP ${status}. Try again, or read the server's log.`;
}

function explainRefusedLogin(token: string | undefined): string {
  if (token) {
    return 'refused the token. Make a new one with full access; a private server takes a user and a password instead.';
  }
  return "refused the login. Check the entry's user and password; setPassword(user, password) in the server's CLI sets one.";
}

function waitOf(headers: Answer['headers']): string {
  const seconds = secondsToWait(headers);
  if (seconds > 0) return `in ${Math.ceil(seconds / 60)} min`;
  return 'later';
}

/** NaN if the headers do not say. */
function secondsToWait(headers: Answer['headers']): number {
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter) return retryAfter;
  return Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
}

function asText(error: unknown): string {
  if (typeof error === 'string') return error;
  return JSON.stringify(error);
}

function explainRefusal(reason: string): string {
  const remedy = reason === 'too many branches' ? 'Delete one in the game client.' : 'Put that right and try again.';
  return `refused: "${reason}". ${remedy}`;
}

function withoutSecrets(text: string, { token, password }: Destination): string {
  const secrets = [token, token?.slice(0, QUOTED_TOKEN_LENGTH), password];
  let hidden = text;
  for (const secret of secrets) {
    if (secret) hidden = hidden.replaceAll(secret, '***');
  }
  // screepsmod-auth sends whole stack traces.
  return printable(hidden.split('\n')[0]);
}
