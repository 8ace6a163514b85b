// The answer box: what a model might return, and what Tenon makes of it.

import { post, Problem, read } from './api.js';
import { byId, count, fill, note, option, problemList } from './dom.js';
import { Editor } from './editor.js';
import { exampleAnswer } from './example.js';
import { Job } from './job.js';
import { verdict } from './verdict.js';

export class Answer {
  #contract;
  #wantsExample = false;
  #exampleOf;
  #profile = byId('answer-profile');
  #hostValues = byId('host-values');
  #madeUp = '';
  #output = byId('verdict');
  #editor = new Editor(byId('answer-editor'), "The model's answer", () => {
    this.#wantsExample = false;
    this.#job.soon();
  });
  #job = new Job(this.#output, (signal) => this.#check(signal), (problem) => {
    this.#wantsExample &&= problem.isTransient;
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
      const isOwn = this.#hostValues.value !== this.#madeUp;
      const given = isOwn ? await this.#readHostValues(signal) : undefined;
      // The last contract's example would be misleading beside the reason why this one has none.
      if (this.#editor.isUntouched && contract.name !== this.#exampleOf) this.#editor.set('');
      const { text, hostValues } = await exampleAnswer(contract, profile, given, signal);
      this.#editor.set(text);
      if (hostValues) this.#hostValues.value = hostValues.text;
      if (hostValues && !given) this.#madeUp = hostValues.text;
      this.#exampleOf = contract.name;
      this.#wantsExample = false;
    }
    const instanceText = this.#editor.text;
    if (!instanceText.trim()) {
      fill(this.#output, note("Paste a model's answer to see it decoded and checked against the whole contract."));
      return;
    }
    const hostValues = await this.#readHostValues(signal);
    const answer = await post('validate', { contract: contract.json, instanceText, profile, hostValues, revealKeys: true }, signal);
    const { errors } = answer.value;
    const remark = errors ? count(errors.length, 'error') : 'It satisfies the whole contract.';
    fill(this.#output, verdict(answer, { remark, caption: 'Decoded instance', contract, showValue: (error, event) => this.#showValue(error, event) }));
  }

  async #readHostValues(signal) {
    const text = this.#hostValues.value;
    if (!this.#contract.hostFilled.length || !text.trim()) return undefined;
    return read(text, signal).catch((problem) => {
      if (problem.code !== 'invalid_json') throw problem;
      throw new Problem({ code: problem.code, detail: `The host values are ${problem.message}${problem.column ? ` (column ${problem.column})` : ''}` });
    });
  }

  #showValue({ code, keyword, pointer, message }, event) {
    const isHosts = keyword !== 'hostFilled' && this.#contract?.hostFilled.some((member) => `${pointer}/`.startsWith(`${member}/`));
    const [, line, column] = (code === 'invalid_json' && /line (\d+), column (\d+)/.exec(message)) || [];
    if (isHosts) this.#hostValues.focus();
    else this.#editor.show({ pointer, line, column, isDecoded: Boolean(this.#profile.value) }, event);
  }
}
