import { post } from './api.js';
import { badge, code, copyButton, count, element, fill, item, list, note, option, problemList } from './dom.js';
import { formLabel } from './forms.js';
import { Job } from './job.js';
import { pointerTo } from './json.js';

/** The rules whose changes are to the tool's name, which is not in the schema. */
const NAME_RULES = ['tool-name', 'reserved-tool-names', 'tool-rule-suffixes'];

/** One profile's result. It outlives each result, so that focus and the chosen form stay. */
export class Card {
  #profile;
  #contract;
  #result;
  #job;
  #size = element('span', {});
  #output = element('div', { className: 'output' });
  #changes = element('div', { className: 'changes' });
  #forms;
  #tools;

  constructor(profile) {
    this.#profile = profile;
    this.#forms = element('select', { ariaLabel: `Form for ${profile.id}`, onchange: () => this.#showForm() });
    this.#tools = element('div', { className: 'tools', hidden: true }, this.#forms, copyButton(this.#output, `for ${profile.id}`));
    this.element = element('article', { className: 'card panel', id: `card-${profile.id}` },
      element('header', {},
        element('div', {}, element('h3', {}, profile.vendor), this.#size),
        element('div', { className: 'quiet' }, profile.id, element('span', {}, profile.stale && badge('stale'), ` docs of ${profile.docsRetrieved}`)),
      ),
      element('div', {}, this.#tools, this.#output),
      this.#changes,
    );
    this.#job = new Job(this.element, (signal, contract) => this.#compile(contract, signal), (problem) => this.#refuse(problem));
  }

  show(contract) {
    this.#job.run(contract);
  }

  cancel() {
    this.#job.cancel();
  }

  async #compile(contract, signal) {
    this.#contract = contract;
    this.#result = await post('compile', { contract: contract.json, profile: this.#profile.id }, signal);
    const { envelopes, changes, bytes } = this.#result.value;
    const chosen = this.#forms.value || '/envelopes/tool';
    const forms = Object.keys(envelopes).map((name) => option(pointerTo('envelopes', name), formLabel(this.#profile.id, name)));
    fill(this.#forms, forms, option('/schema', 'The schema alone'));
    this.#forms.selectedIndex = Math.max(0, [...this.#forms.options].findIndex(({ value }) => value === chosen));
    this.#tools.hidden = false;
    this.#showForm();
    fill(this.#size, `${count(changes.length, 'change')} · ${count(bytes, 'byte')}`);
    const items = changes.map(({ effect, pointer, rule, message }) => {
      const place = NAME_RULES.includes(rule) ? contract.inDocument('/name') : contract.inSchema(pointer);
      return item({ kind: effect, place: pointer, message, show: contract.shower(place) });
    });
    fill(this.#changes, list(items) || note('Nothing had to change.'));
  }

  #showForm() {
    const scrolled = this.#output.firstChild?.scrollTop ?? 0;
    fill(this.#output, code(this.#result.pretty(this.#forms.value), `Result for ${this.#profile.id}`));
    this.#output.firstChild.scrollTop = scrolled;
  }

  #refuse(problem) {
    this.#tools.hidden = true;
    fill(this.#size);
    fill(this.#changes);
    fill(this.#output, problemList(problem, this.#contract.shower(this.#contract.asSent(problem.pointer))));
  }
}
