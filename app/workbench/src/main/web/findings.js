// What is wrong with the contract: the problem that stops it, or the linter's findings.

import { attempt, post, Problem } from './api.js';
import { badge, byId, count, fill, item, list, note, problemList } from './dom.js';
import { Job } from './job.js';

const SHOWN_BY_VENDORS = 'profile-change';
const REFUSALS = ['not_compilable', 'plugin_failed'];

export class Findings {
  #editor;
  #job = new Job(
    byId('findings-list'),
    (signal, source, profiles) => this.#lint(source, profiles, signal),
    (problem) => this.#show('', problem.code === 'not_found' ? note('This server has no linter.') : problemList(problem)),
  );

  constructor(editor) {
    this.#editor = editor;
  }

  lint(source, profiles) {
    this.#job.run(source, profiles);
  }

  cancel() {
    this.#job.cancel();
  }

  showProblem(problem) {
    const place = problem.line ? `line ${problem.line}, column ${problem.column}` : problem.pointer;
    const show = place !== undefined && ((event) => this.#editor.show(problem, event));
    this.#show([badge('problem'), place], problemList(problem, show), [{ ...problem, severity: 'error' }]);
  }

  showEmpty() {
    this.#show('', note("Paste a JSON Schema, a contract, a tool, a list of tools or a vendor's request, in JSON or YAML."));
  }

  async #lint({ contract, set }, profiles, signal) {
    const answer = await report(set ? { contracts: set.map(({ json }) => json) } : { contract: contract.json }, profiles, signal);
    const findings = set ? ofSet(answer, set) : ofContract(answer, '', contract);
    const problems = findings.filter(({ kind }) => kind === 'problem').length;
    const isCut = [answer.value, ...(answer.value.results ?? [])].some(({ truncated }) => truncated);
    const items = findings.map((finding) => item({ ...finding, show: contract.shower(finding.at) }));
    this.#show(
      [problems ? badge('problem', count(problems, 'faulty tool')) : badge('valid'), count(findings.length - problems, 'finding')],
      [list(items) || note('The linter has nothing to say.'), isCut && note('There may be more.')],
      findings.map(({ kind, at }) => ({ severity: kind === 'problem' ? 'error' : kind, ...at })),
    );
  }

  #show(summary, content, places = []) {
    fill(byId('findings-summary'), summary);
    fill(byId('findings-list'), content);
    this.#editor.underline(places);
  }
}

/** The linter's answer, without the profiles that refuse a contract. Their cards say why. */
async function report(members, profiles, signal) {
  const lint = (ids) => attempt(post('lint', { ...members, profiles: ids }, signal));
  const isRefusal = (answer) => [answer, ...(answer.value?.results ?? [])].some(({ code }) => REFUSALS.includes(code));
  let answer = await lint(profiles);
  if (isRefusal(answer)) {
    const alone = await Promise.all(profiles.map((id) => lint([id])));
    answer = await lint(profiles.filter((_, index) => !isRefusal(alone[index])));
  }
  if (answer instanceof Problem) throw answer;
  return answer;
}

/** The findings of the report at `base`. `locate` gives the label and the editor's place of a pointer. */
function listed(answer, base, locate) {
  return answer.at(`${base}/findings`).flatMap(({ severity, pointer, instance, ...text }, index) => {
    const sample = instance !== undefined && answer.pretty(`${base}/findings/${index}/instance`);
    return text.rule === SHOWN_BY_VENDORS ? [] : { ...text, kind: severity, sample, ...locate(pointer) };
  });
}

const ofContract = (answer, base, contract, label = '') =>
  listed(answer, base, (pointer) => ({ place: label + pointer, at: contract.inDocument(pointer) }));

/** The faulty tools, then the findings about the set, then each tool's own. */
function ofSet(answer, set) {
  const { results } = answer.value;
  const label = (index) => set[index].name ?? `tool ${index + 1}`;
  const problems = results.flatMap(({ code, detail, pointer = '' }, index) =>
    code ? { kind: 'problem', rule: code, message: detail, place: label(index) + pointer, at: set[index].asSent(pointer) } : [],
  );
  const shared = listed(answer, '', (pointer) => {
    const [, index, rest] = /^\/(\d+)(.*)/s.exec(pointer) ?? [];
    return index ? { place: label(Number(index)) + rest, at: set[index].inDocument(rest) } : {};
  });
  const own = results.flatMap(({ code }, index) => (code ? [] : ofContract(answer, `/results/${index}`, set[index], label(index))));
  return [...problems, ...shared, ...own];
}
