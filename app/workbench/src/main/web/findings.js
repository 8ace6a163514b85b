// What is wrong with the contract: the problem that stops it, or the linter's findings.

import { post } from './api.js';
import { badge, byId, count, fill, item, list, note, problemList } from './dom.js';
import { Job } from './job.js';

const SHOWN_BY_VENDORS = 'profile-change';

export class Findings {
  #editor;
  #job = new Job(
    byId('findings-list'),
    (signal, contract, profiles) => this.#lint(contract, profiles, signal),
    (problem) => this.#show(badge('valid'), problem.code === 'not_found' ? note('This server has no linter.') : problemList(problem)),
  );

  constructor(editor) {
    this.#editor = editor;
  }

  lint(contract, profiles) {
    this.#job.run(contract, profiles);
  }

  cancel() {
    this.#job.cancel();
  }

  showProblem(problem) {
    const place = problem.line ? `line ${problem.line}, column ${problem.column}` : problem.pointer;
    const show = place !== undefined && (() => this.#editor.show(problem));
    this.#show([badge('problem'), place], problemList(problem, show), [{ ...problem, severity: 'error' }]);
  }

  showEmpty() {
    this.#show('', note('Paste a JSON Schema, a contract, or a tool as MCP, OpenAI, Anthropic or Gemini writes it.'));
  }

  async #lint(contract, profiles, signal) {
    const answer = await post('lint', { contract: contract.json, profiles }, signal);
    const { truncated } = answer.value;
    const findings = answer.value.findings
      .map((finding, index) => ({ ...finding, index }))
      .filter(({ rule }) => rule !== SHOWN_BY_VENDORS);
    const items = findings.map(({ severity, pointer, instance, index, ...text }) =>
      item({
        ...text,
        kind: severity,
        place: pointer,
        sample: instance !== undefined && answer.pretty(`/findings/${index}/instance`),
        show: contract.shower(contract.inDocument(pointer)),
      }),
    );
    this.#show(
      [badge('valid'), count(findings.length, 'finding')],
      [list(items) || note('The linter has nothing to say about this contract.'), truncated && note('There may be more.')],
      findings.map(({ severity, pointer }) => ({ severity, ...contract.inDocument(pointer) })),
    );
  }

  #show(summary, content, places = []) {
    fill(byId('findings-summary'), summary);
    fill(byId('findings-list'), content);
    this.#editor.underline(places);
  }
}
