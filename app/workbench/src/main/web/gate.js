// Whether the registry would take the editor's contract.

import { attempt, Problem } from './api.js';
import { badge, element, figure, note } from './dom.js';
import { tryRegistering } from './registry.js';
import { errorList } from './verdict.js';

const OUTCOMES = {
  created: 'It would be registered.',
  unchanged: 'This version is registered as it stands.',
  revised: 'Only the wording differs, so it would be a revision of this version.',
};

export async function gate(contract, signal) {
  const answer = await attempt(tryRegistering(contract, signal));
  if (answer.code === 'forbidden') return note("Only a token that may register gets the gate's decision.");
  if (['breaking_change', 'version_conflict'].includes(answer.code)) {
    const { stranded } = answer.document.value;
    return [
      status('refused', answer.message),
      stranded && figure('An instance that cannot reach it', answer.document.pretty('/stranded/instance')),
      stranded && errorList(stranded.rejection.errors),
    ];
  }
  if (answer instanceof Problem) throw answer;
  const { outcome, review } = answer.value;
  return [status(review?.decision ?? outcome, OUTCOMES[outcome]), review && note(review.detail)];
}

const status = (word, text) => element('p', { className: 'status' }, badge(word, word.replace('_', ' ')), text);
