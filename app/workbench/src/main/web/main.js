// Ties the page together: each pause in typing admits the contract and hands it to every section.

import { Answer } from './answer.js';
import { attempt, get, useToken } from './api.js';
import { byId } from './dom.js';
import { Editor } from './editor.js';
import { Findings } from './findings.js';
import { Job } from './job.js';
import { Picker } from './picker.js';
import { Source } from './source.js';
import { Vendors } from './vendors.js';
import { Versions } from './versions.js';

const editor = new Editor(byId('contract-editor'), 'The contract', () => {
  picker.showEdited();
  // A pasted contract needs its own example.
  answer.renewExample();
  refresh('soon');
});
const source = new Source(editor, () => {
  answer.renewExample();
  versions.forgetBaseline();
  refresh('run');
});
const findings = new Findings(editor);
const picker = new Picker(open, (problem) => findings.showProblem(problem));
const vendors = new Vendors(() => refresh('run'));
const answer = new Answer();
const versions = new Versions(picker);
const job = new Job(byId('results'), update, (problem) => {
  findings.showProblem(problem);
  setOutdated(true);
});
let isConnected = false;

function open(text) {
  editor.set(text);
  answer.renewExample();
  versions.forgetBaseline();
  refresh('run');
}

function refresh(when) {
  [findings, vendors, answer, versions].forEach((section) => section.cancel());
  job[when]();
}

async function update(signal) {
  if (!isConnected) {
    vendors.offer((await get('profiles', signal)).value);
    answer.offer(vendors.ids);
    isConnected = true;
  }
  picker.listRegistered();
  if (!editor.text.trim()) {
    byId('tool-choice').hidden = true;
    findings.showEmpty();
    setOutdated(true);
    return;
  }
  const { contract, set } = await source.read(signal);
  const problem = await attempt(contract.admit(signal));
  // The findings of a set name its faulty tools.
  if (problem && (!set || problem.isTransient)) throw problem;
  findings.lint({ contract, set }, vendors.shown);
  setOutdated(Boolean(problem));
  if (problem) return;
  vendors.show(contract);
  answer.show(contract);
  versions.show(contract);
}

/** The results of the last good contract stay in view, faded, and cannot be copied by mistake. */
function setOutdated(isOutdated) {
  byId('results').querySelectorAll(':scope > section').forEach((section) => (section.inert = isOutdated));
}

byId('token').oninput = ({ target }) => {
  useToken(target.value);
  isConnected = false;
  refresh('soon');
};

picker.start();
