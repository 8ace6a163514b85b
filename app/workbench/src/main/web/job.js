import { attempt, Problem } from './api.js';

const TYPING_PAUSE_MS = 250;
const RETRY_PAUSE_MS = 2000;

/**
 * Work of which only the newest run counts. Starting a run aborts the one before, whose calls then
 * throw, so that a late answer never replaces a newer one. The element is busy meanwhile.
 * A run that cannot reach the server is repeated until it does.
 */
export class Job {
  #element;
  #work;
  #onProblem;
  #current = new AbortController();
  #timer;

  constructor(element, work, onProblem) {
    this.#element = element;
    this.#work = work;
    this.#onProblem = onProblem;
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#current.abort();
    this.#element.ariaBusy = 'false';
  }

  /** Runs when the user stops typing. */
  soon() {
    this.cancel();
    this.#element.ariaBusy = 'true';
    this.#timer = setTimeout(() => this.run(), TYPING_PAUSE_MS);
  }

  async run(...values) {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    this.#element.ariaBusy = 'true';
    try {
      const outcome = await attempt(this.#work(signal, ...values));
      if (outcome instanceof Problem && !signal.aborted) {
        if (outcome.isTransient) this.#timer = setTimeout(() => this.run(...values), RETRY_PAUSE_MS);
        this.#onProblem(outcome);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.#element.ariaBusy = 'false';
    }
  }
}
