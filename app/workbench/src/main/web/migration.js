// A preview of what migration does to an instance. Nothing is stored.

import { post, read } from './api.js';
import { byId, figure, fill, note, problemList } from './dom.js';
import { Editor } from './editor.js';
import { example } from './example.js';
import { Job } from './job.js';
import { verdict } from './verdict.js';

const STAGES = {
  source: 'It is not valid in the version that it comes from.',
  migration: 'A step of the migration failed.',
  target: 'The result is not valid in the target version.',
};

export class Migration {
  #route;
  #exampleOf;
  #output = byId('migration');
  #editor = new Editor(byId('migration-editor'), 'The instance to migrate', () => this.#job.soon());
  #job = new Job(this.#output, (signal, wantsExample) => this.#preview(wantsExample, signal), (problem) =>
    fill(this.#output, problem.code === 'no_example' ? note(problem.message) : problemList(problem, problem.line && (() => this.#editor.show(problem)))),
  );

  constructor() {
    byId('migration-example').onclick = () => this.#job.run(true);
  }

  /** From a registered version, through those between, to the contract. */
  show(contract, from) {
    const source = `${contract.name}@${from}`;
    this.#route = { contract, from, source, chain: from === contract.version ? [contract.json] : [source, contract.json] };
    fill(byId('migration-route'), `from version ${from} to version ${contract.version}`);
    this.#job.run(this.#editor.isUntouched && this.#exampleOf !== this.#route.source);
  }

  cancel() {
    this.#route = undefined;
    this.#job.cancel();
  }

  async #preview(wantsExample, signal) {
    if (!this.#route) return;
    const { contract, from, source, chain } = this.#route;
    if (wantsExample) {
      this.#editor.set(await example(source, undefined, signal));
      this.#exampleOf = source;
    }
    if (!this.#editor.text.trim()) {
      fill(this.#output, note(`Paste an instance of version ${from} to see it migrated.`));
      return;
    }
    const instance = await read(this.#editor.text, signal);
    const answer = await post('migrate', { instance, contract: chain, from }, signal);
    const { stage, lossless, rollback } = answer.value;
    const outcome = lossless ? 'Nothing was lost.' : 'Only the rollback patch can restore the original.';
    fill(this.#output,
      verdict(answer, { remark: rollback ? outcome : STAGES[stage], caption: 'Migrated instance', contract: stage === 'target' ? contract : undefined }),
      rollback && !lossless && figure('Rollback patch', answer.pretty('/rollback')),
    );
  }
}
