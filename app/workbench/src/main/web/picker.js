// The menu of example and registered contracts.

import { getFile } from './api.js';
import { byId, element, fill, option } from './dom.js';
import { Job } from './job.js';
import { contracts, draftOf, textOf } from './registry.js';

export class Picker {
  #menu = byId('picker');
  #examples = element('optgroup', { label: 'Examples' });
  #registered = element('optgroup', { label: 'Registered', hidden: true });
  #opening;
  #onProblem;
  #listing = new Job(this.#registered, (signal) => this.#list(signal), ({ isTransient }) => (this.#registered.hidden ||= !isTransient));
  #isEdited = false;

  constructor(onOpen, onProblem) {
    this.#onProblem = onProblem;
    this.#opening = new Job(this.#menu, async (signal, load) => onOpen(await load(signal)), onProblem);
    fill(this.#menu, element('option', { value: '', hidden: true }, 'Open…'), this.#examples, this.#registered);
    // Others write to the registry, so it is read again whenever the menu may be about to open.
    this.#menu.onfocus = this.#menu.onpointerenter = () => this.listRegistered();
    addEventListener('focus', () => this.listRegistered());
    this.#menu.onchange = () => {
      const { value, parentElement } = this.#menu.selectedOptions[0];
      if (parentElement === this.#registered) this.openRegistered(value, 'latest');
      else this.#opening.run((signal) => exampleText(value, signal));
    };
  }

  /** Lists the examples, and opens the first unless the user has begun. */
  start() {
    const list = async (signal) => {
      const files = (await getFile('examples.json', signal)).value;
      fill(this.#examples, files.map((file) => option(file, file.replace(/\.json$/, ''))));
      this.#menu.value = this.#isEdited ? '' : files[0];
      if (!this.#isEdited) this.#menu.onchange();
    };
    new Job(this.#examples, list, this.#onProblem).run();
  }

  listRegistered() {
    this.#listing.run();
  }

  openRegistered(name, version) {
    this.#menu.value = version === 'latest' ? name : '';
    this.#opening.run((signal) => textOf(name, version, signal));
  }

  openDraft(name, version) {
    this.#menu.value = '';
    this.#opening.run((signal) => draftOf(name, version, signal));
  }

  /** The editor no longer holds what was picked, and a pick that is under way must not replace it. */
  showEdited() {
    this.#isEdited = true;
    this.#opening.cancel();
    this.#menu.value = '';
  }

  async #list(signal) {
    const usable = (await contracts(signal)).filter(({ latest }) => latest);
    const options = usable.map(({ name, latest }) => option(name, `${name}@${latest}`));
    this.#registered.hidden = !usable.length;
    // Replacing the options would disturb a menu that is open.
    if (options.map(({ text }) => text).join('') === this.#registered.textContent) return;
    const [picked] = this.#menu.selectedOptions;
    fill(this.#registered, options);
    // The editor does not hold a version that has come since.
    this.#menu.value = [...this.#menu.options].find(({ text }) => text === picked?.text)?.value ?? '';
  }
}

const exampleText = async (file, signal) => (await getFile(`examples/${file}`, signal)).text;
