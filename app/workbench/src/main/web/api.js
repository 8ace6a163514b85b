// Calls to the server. Each gives a Json, or throws a Problem.

import { Json } from './json.js';

let token = '';

/** The token lives in this variable and its field, and is never stored. */
export function useToken(text) {
  token = text.trim().replace(/^Bearer\s+/i, '');
}

/** Why there is no answer: the members of the server's problem document, or our own. */
export class Problem extends Error {
  constructor({ code, detail, title, pointer, line, column }, document) {
    super(detail ?? title);
    Object.assign(this, { code, pointer, line, column, document });
  }

  /** Whether the same call may succeed in a moment. */
  get isTransient() {
    return ['unreachable', 'unavailable'].includes(this.code);
  }
}

export const get = (path, signal) => call(`api/v1/${path}`, { signal });

export const getFile = (path, signal) => call(`workbench/${path}`, { signal });

/** Members that are Json go as their own text. A problem's line counts from the first member's. */
export async function post(path, members, signal) {
  const parts = Object.entries(members)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `"${name}":\n${write(value)}`);
  try {
    return await call(`api/v1/${path}`, { method: 'POST', body: `{${parts.join()}}`, signal });
  } catch (problem) {
    if (problem.line) problem.line--;
    throw problem;
  }
}

/** Sends a text as it is. */
export const send = (method, path, body, signal, type) => call(`api/v1/${path}`, { method, body, signal }, type);

/** An editor's text as Json. The server words a fault, as it would for any other client. */
export async function read(text, signal) {
  try {
    return new Json(text);
  } catch (error) {
    await send('POST', 'read', text, signal);
    throw new Problem({ code: 'invalid_json', detail: error.message });
  }
}

/** The call's answer, or its Problem as a value. */
export const attempt = (promise) =>
  promise.catch((error) => {
    if (error instanceof Problem) return error;
    throw error;
  });

function write(value) {
  if (value instanceof Json) return value.text;
  return Array.isArray(value) ? `[${value.map(write).join()}]` : JSON.stringify(value);
}

async function call(url, options, sentType = 'application/json') {
  if (/[^!-~]/.test(token)) {
    throw new Problem({ code: 'invalid_token', detail: 'The token has a space or another character that no token has.' });
  }
  const headers = {
    ...(options.method && { 'Content-Type': sentType }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  let response, text;
  try {
    response = await fetch(url, { ...options, headers });
    text = await response.text();
  } catch {
    options.signal?.throwIfAborted();
    throw new Problem({ code: 'unreachable', detail: 'The server does not answer. The page keeps trying.' });
  }
  options.signal?.throwIfAborted();
  if (response.status === 401) {
    throw new Problem({ code: 'unauthorized', detail: 'The server wants a valid token. Paste one into the Token field.' });
  }
  const type = response.headers.get('Content-Type') ?? '';
  if (type.startsWith('application/problem+json')) throw new Problem(JSON.parse(text), new Json(text));
  if (response.ok && type.startsWith('application/json')) return new Json(text);
  // A proxy, or a server that is starting, answers in HTML.
  const code = [404, 502, 503, 504].includes(response.status) ? 'unreachable' : 'unexpected_answer';
  throw new Problem({ code, detail: `The server answered with HTTP ${response.status}, and no JSON.` });
}
