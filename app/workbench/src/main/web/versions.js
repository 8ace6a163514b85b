// A registered contract's history, and how the editor's contract differs from one of its versions.

import { post } from './api.js';
import { diff } from './diff.js';
import { badge, byId, element, fill, note, option, problemList } from './dom.js';
import { Job } from './job.js';
import { Migration } from './migration.js';
import { versionsOf } from './registry.js';

export class Versions {
  #contract;
  #chosen;
  #onOpen;
  #baseline = byId('baseline');
  #migration = new Migration();
  #listing = new Job(byId('history'), (signal) => this.#list(signal), (problem) => this.#showOnly(problemList(problem)));
  #comparing = new Job(byId('diff'), (signal) => this.#compare(signal), (problem) => fill(byId('diff'), problemList(problem)));

  constructor(onOpen) {
    this.#onOpen = onOpen;
    this.#baseline.onchange = () => {
      this.#chosen = Number(this.#baseline.value);
      if (this.#contract) this.#comparing.run();
    };
  }

  show(contract) {
    this.#contract = contract;
    this.#listing.run();
  }

  /** Lets the next contract be compared with the version before its own. */
  forgetBaseline() {
    this.#chosen = undefined;
  }

  cancel() {
    this.#contract = undefined;
    [this.#listing, this.#comparing, this.#migration].forEach((work) => work.cancel());
  }

  async #list(signal) {
    const { name, version: own } = this.#contract;
    const versions = name ? await versionsOf(name, signal) : [];
    if (!versions.length) {
      const request = element('code', {}, `PUT /api/v1/contracts/${encodeURIComponent(name || 'NAME')}/versions/${own}`);
      this.#showOnly(note('This contract is not registered. After ', request, ' its history, differences and migration appear here.'));
      return;
    }
    const usable = versions.filter(({ withdrawn }) => !withdrawn).map(({ version }) => version);
    const before = usable.findLast((version) => version < own) ?? usable[0] ?? versions[0].version;
    const focused = document.activeElement.id;
    fill(byId('history'), this.#table(name, versions, usable.at(-1)));
    if (focused.startsWith('open-')) byId(focused)?.focus();
    fill(this.#baseline, versions.map(({ version }) => option(version, `version ${version}`)));
    this.#baseline.value = versions.some(({ version }) => version === this.#chosen) ? this.#chosen : before;
    byId('comparison').hidden = false;
    this.#comparing.run();
  }

  #table(name, versions, latest) {
    const row = (tag, ...cells) => element('tr', {}, cells.map((cell) => element(tag, {}, cell)));
    const rows = versions.toReversed().map(({ version, withdrawn, readableUntil, registeredAt, registeredBy, revision }) =>
      row('td',
        [`${name}@${version} `, version === latest && badge('latest'), withdrawn && badge('withdrawn')],
        `${registeredAt.slice(0, 10)} by ${registeredBy}`,
        String(revision),
        readableUntil ?? 'No limit',
        element('button', { type: 'button', id: `open-${version}`, ariaLabel: `Open version ${version}`, onclick: () => this.#onOpen(name, version) }, 'Open'),
      ),
    );
    return element('table', {}, element('thead', {}, row('th', 'Version', 'Registered', 'Revision', 'Readable until', '')), element('tbody', {}, rows));
  }

  async #compare(signal) {
    const contract = this.#contract;
    const from = Number(this.#baseline.value);
    this.#migration.show(contract, from);
    fill(byId('diff'), diff(await post('diff', { new: contract.json, old: `${contract.name}@${from}` }, signal), contract));
  }

  #showOnly(content) {
    fill(byId('history'), content);
    byId('comparison').hidden = true;
  }
}
