import { badge, element, figure, item, list, note } from './dom.js';
import { errorList } from './verdict.js';

/** The answer of /diff, where `contract` is the new side. */
export function diff(answer, contract) {
  const { output, changes, truncated } = answer.value;
  const directions = (base, verdicts, data) =>
    element('div', { className: 'pair' },
      direction(answer, `${base}/backward`, verdicts.backward, `Old ${data} under the new schema`, base ? undefined : contract),
      direction(answer, `${base}/forward`, verdicts.forward, `New ${data} under the old schema`),
    );
  const items = changes.map(({ effect, pointer, message }) =>
    item({ kind: effect, place: pointer, message, show: contract.shower(contract.inDocument(pointer)) }),
  );
  return [
    directions('', answer.value, 'data'),
    output && directions('/output', output, 'results'),
    element('div', { className: 'panel' }, list(items) || note('Nothing differs.'), truncated && note('There are more changes than are listed.')),
  ];
}

function direction(answer, pointer, compatibility, title, contract) {
  const { verdict, reason, errors = [], onlyUndeclared } = compatibility;
  return element('div', { className: 'panel' },
    element('p', { className: 'status' }, badge(verdict), title),
    reason && note(reason),
    onlyUndeclared && note('Only data with members that its schema never declared is affected.'),
    'witness' in compatibility && figure('Witness', answer.pretty(`${pointer}/witness`)),
    errorList(errors, contract),
  );
}
