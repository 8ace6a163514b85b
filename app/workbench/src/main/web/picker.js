// The menu of example and registered contracts.

import { getFile } from './api.js';
import { byId, element, fill, option } from './dom.js';
import { Job } from './job.js';
import { contracts, textOf } from './registry.js';

export class Picker {
  #menu = byId('picker');
  #examples = element('optgroup', { label: 'Examples' });
  #registered = element('optgroup', { label: 'Registered', hidden: true });
  #opening;
  #listing = new Job(this.#registered, (signal) => this.#list(signal), () => (this.#registered.hidden = true));

  constructor(onOpen, onProblem) {
    this.#opening = new Job(this.#menu, async (signal, load) => onOpen(await load(signal)), onProblem);
    fill(this.#menu, element('option', { value: '', hidden: true }, 'Open…'), this.#examples, this.#registered);
    this.#menu.onchange = () => {
      const { value, parentElement } = this.#menu.selectedOptions[0];
      if (parentElement === this.#registered) this.openRegistered(value, 'latest');
      else this.#opening.run((signal) => exampleText(value, signal));
    };
  }

  /** Lists the examples and opens the first. */
  start() {
    this.#opening.run(async (signal) => {
      const files = (await getFile('examples.json')).value;
      fill(this.#examples, files.map((file) => option(file, file.replace(/\.json$/, ''))));
      this.#menu.value = signal.aborted ? '' : files[0];
      return exampleText(files[0], signal);
    });
  }

  listRegistered() {
    this.#listing.run();
  }

  openRegistered(name, version) {
    this.#menu.value = version === 'latest' ? name : '';
    this.#opening.run((signal) => textOf(name, version, signal));
  }

  /** The editor no longer holds what was picked, and a pick that is under way must not replace it. */
  showEdited() {
    this.#opening.cancel();
    this.#menu.value = '';
  }

  async #list(signal) {
    const usable = (await contracts(signal)).filter(({ latest }) => latest);
    const picked = this.#menu.value;
    fill(this.#registered, usable.map(({ name, latest }) => option(name, `${name}@${latest}`)));
    this.#registered.hidden = !usable.length;
    this.#menu.value = picked;
  }
}

const exampleText = async (file, signal) => (await getFile(`examples/${file}`, signal)).text;
