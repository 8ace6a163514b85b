// The answer box: what a model might return, and what Tenon makes of it.

import { post, read } from './api.js';
import { byId, count, fill, note, option, problemList } from './dom.js';
import { Editor } from './editor.js';
import { example } from './example.js';
import { Job } from './job.js';
import { verdict } from './verdict.js';

export class Answer {
  #contract;
  #wantsExample = false;
  #profile = byId('answer-profile');
  #hostValues = byId('host-values');
  #output = byId('verdict');
  #editor = new Editor(byId('answer-editor'), "The model's answer", () => {
    this.#wantsExample = false;
    this.#job.soon();
  });
  #job = new Job(this.#output, (signal) => this.#check(signal), (problem) => {
    this.#wantsExample = false;
    fill(this.#output, problem.code === 'no_example' ? note(problem.message) : problemList(problem));
  });

  constructor() {
    this.#profile.onchange = () => {
      this.renewExample();
      this.#job.run();
    };
    this.#hostValues.oninput = () => this.#job.soon();
    byId('answer-example').onclick = () => {
      this.#wantsExample = true;
      this.#job.run();
    };
  }

  offer(ids) {
    fill(this.#profile, ids.map((id) => option(id)), option('', 'the contract'));
  }

  /** Has the next check start from a new example, unless the box holds the user's own text. */
  renewExample() {
    this.#wantsExample = this.#editor.isUntouched;
  }

  show(contract) {
    this.#contract = contract;
    byId('host').hidden = !contract.hostFilled.length;
    this.#hostValues.placeholder = `{${contract.hostFilled.map((pointer) => `${JSON.stringify(pointer)}: …`).join(', ')}}`;
    this.#job.run();
  }

  cancel() {
    this.#contract = undefined;
    this.#job.cancel();
  }

  async #check(signal) {
    const contract = this.#contract;
    if (!contract) return;
    const profile = this.#profile.value || undefined;
    if (this.#wantsExample) {
      this.#editor.set(await example(contract.json, profile, signal));
      this.#wantsExample = false;
    }
    const instanceText = this.#editor.text;
    if (!instanceText.trim()) {
      fill(this.#output, note("Paste a model's answer to see it decoded and checked against the whole contract."));
      return;
    }
    const hasHostValues = contract.hostFilled.length > 0 && this.#hostValues.value.trim();
    const hostValues = hasHostValues ? await read(this.#hostValues.value, signal) : undefined;
    const answer = await post('validate', { contract: contract.json, instanceText, profile, hostValues }, signal);
    const { errors } = answer.value;
    const remark = errors ? count(errors.length, 'error') : 'It satisfies the whole contract.';
    fill(this.#output, verdict(answer, { remark, caption: 'Decoded instance', contract }));
  }
}
