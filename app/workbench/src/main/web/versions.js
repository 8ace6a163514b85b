// A registered contract's history, and how the editor's contract differs from one of its versions.

import { post } from './api.js';
import { diff } from './diff.js';
import { badge, byId, element, fill, note, option, problemList } from './dom.js';
import { gate } from './gate.js';
import { Job } from './job.js';
import { Migration } from './migration.js';
import { isRegistrable, versionsOf } from './registry.js';
import { suggestion } from './suggestion.js';

export class Versions {
  #contract;
  #chosen;
  #picker;
  #baseline = byId('baseline');
  #migration = new Migration();
  #listing = new Job(byId('history'), (signal) => this.#list(signal), (problem) => this.#showOnly(problemList(problem)));
  #comparing = new Job(byId('diff'), (signal) => this.#compare(signal), (problem) => fill(byId('diff'), problemList(problem)));
  #suggesting = new Job(byId('suggestion'), (signal) => this.#suggest(signal), (problem) => fill(byId('suggestion'), problemList(problem)));
  #judging = new Job(byId('gate'), async (signal) => fill(byId('gate'), await gate(this.#contract, signal)), (problem) => fill(byId('gate'), problemList(problem)));

  constructor(picker) {
    this.#picker = picker;
    byId('suggest').onclick = () => this.#contract && this.#suggesting.run();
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
    this.#migration.forgetSource();
  }

  cancel() {
    this.#contract = undefined;
    [this.#listing, this.#comparing, this.#suggesting, this.#judging, this.#migration].forEach((work) => work.cancel());
  }

  async #list(signal) {
    const own = this.#contract.version;
    const name = isRegistrable(this.#contract.name) && this.#contract.name;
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
    byId('draft').hidden = !usable.length;
    byId('draft').onclick = () => this.#picker.openDraft(name, versions.at(-1).version + 1);
    this.#comparing.run();
    this.#judging.run();
    this.#migration.show(this.#contract, versions.map(({ version }) => version), before);
  }

  #table(name, versions, latest) {
    const row = (tag, ...cells) => element('tr', {}, cells.map((cell) => element(tag, {}, cell)));
    const rows = versions.toReversed().map(({ version, withdrawn, readableUntil, registeredAt, registeredBy, revision }) =>
      row('td',
        element('button', { type: 'button', id: `open-${version}`, ariaLabel: `Open version ${version}`, onclick: () => this.#picker.openRegistered(name, version) }, 'Open'),
        [`${name}@${version} `, version === latest && badge('latest'), withdrawn && badge('withdrawn')],
        `${registeredAt.slice(0, 10)} by ${registeredBy}`,
        String(revision),
        readableUntil ?? 'No limit',
      ),
    );
    return element('table', {}, element('thead', {}, row('th', '', 'Version', 'Registered', 'Revision', 'Readable until')), element('tbody', {}, rows));
  }

  async #compare(signal) {
    const contract = this.#contract;
    // A suggestion holds only for the two versions that it was asked for.
    this.#suggesting.cancel();
    byId('suggestion').hidden = true;
    fill(byId('diff'), diff(await post('diff', this.#pair(), signal), contract));
  }

  async #suggest(signal) {
    const panel = fill(byId('suggestion'), note('Working out the steps…'));
    panel.hidden = false;
    fill(panel, suggestion(await post('diff', { ...this.#pair(), suggest: true }, signal)));
  }

  #pair() {
    return { new: this.#contract.json, old: `${this.#contract.name}@${this.#baseline.value}` };
  }

  #showOnly(content) {
    fill(byId('history'), content);
    byId('comparison').hidden = byId('draft').hidden = true;
  }
}
