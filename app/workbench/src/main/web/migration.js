// A preview of what migration does to an instance. Nothing is stored.

import { post, read } from './api.js';
import { byId, figure, fill, note, option, problemList } from './dom.js';
import { Editor } from './editor.js';
import { exampleInstance } from './example.js';
import { Job } from './job.js';
import { versionOf } from './registry.js';
import { verdict } from './verdict.js';

const STAGES = {
  source: 'It is not valid in the version that it comes from.',
  migration: 'A step of the migration failed.',
  target: 'The result is not valid in the target version.',
};

export class Migration {
  #contract;
  #previous;
  #chosen;
  #from = byId('migration-from');
  #allowLoss = byId('migration-loss');
  #exampleOf;
  #output = byId('migration');
  #editor = new Editor(byId('migration-editor'), 'The instance to migrate', () => this.#job.soon());
  #job = new Job(this.#output, (signal, wantsExample) => this.#preview(wantsExample, signal), (problem) =>
    fill(this.#output, problem.code === 'no_example' ? note(problem.message) : problemList(problem, problem.line && ((event) => this.#editor.show(problem, event)))),
  );

  constructor() {
    byId('migration-example').onclick = () => this.#job.run(true);
    this.#allowLoss.onchange = () => this.#job.run();
    this.#from.onchange = () => {
      this.#chosen = Number(this.#from.value);
      this.#start();
    };
  }

  /** From one of the registered versions, through those between, to the contract. */
  show(contract, versions, usual) {
    this.#contract = contract;
    this.#previous = versions.findLast((version) => version < contract.version);
    fill(this.#from, versions.map((version) => option(version, `version ${version}`)));
    this.#from.value = versions.includes(this.#chosen) ? this.#chosen : usual;
    fill(byId('migration-target'), `to version ${contract.version}`);
    this.#start();
  }

  forgetSource() {
    this.#chosen = undefined;
  }

  cancel() {
    this.#contract = undefined;
    this.#job.cancel();
  }

  get #source() {
    return `${this.#contract.name}@${this.#from.value}`;
  }

  #start() {
    if (this.#contract) this.#job.run(this.#editor.isUntouched && this.#exampleOf !== this.#source);
  }

  async #preview(wantsExample, signal) {
    const contract = this.#contract;
    if (!contract) return;
    const from = Number(this.#from.value);
    if (wantsExample) {
      this.#editor.set(await exampleInstance(contract.name, from, signal));
      this.#exampleOf = this.#source;
    }
    if (!this.#editor.text.trim()) {
      fill(this.#output, note(`Paste an instance of version ${from} to see it migrated.`));
      return;
    }
    const instance = await read(this.#editor.text, signal);
    const chain = from === contract.version ? [contract.json] : [this.#source, contract.json];
    const answer = await post('migrate', { instance, contract: chain, from, allowLoss: this.#allowLoss.checked, revealKeys: true }, signal);
    const { stage, lossless, rollback } = answer.value;
    const outcome = lossless ? 'Nothing was lost.' : 'Only the rollback patch can restore the original.';
    const warning = (await this.#repeatsSteps(contract, signal)) &&
      `The steps in "migration" are the same as those of version ${this.#previous}, so they run twice. Remove those that were left over.`;
    fill(this.#output,
      verdict(answer, {
        warning,
        remark: rollback ? outcome : STAGES[stage],
        caption: 'Migrated instance',
        contract: stage === 'target' ? contract : undefined,
        showValue: stage === 'source' && (({ pointer }, event) => this.#editor.show({ pointer }, event)),
      }),
      rollback && !lossless && figure('Rollback patch', answer.pretty('/rollback')),
    );
  }

  /** A version that was drafted by raising the number still has the steps of the one before. */
  async #repeatsSteps({ name, json }, signal) {
    const steps = json.value.migration;
    if (!steps?.length || !this.#previous) return false;
    const previous = await versionOf(name, this.#previous, signal);
    return JSON.stringify(previous.value.migration) === JSON.stringify(steps);
  }
}
