import { badge, element, figure, item, list, note } from './dom.js';

/** Errors. Given the contract that they were found against, each shows its keyword there. */
export const errorList = (errors, contract) =>
  list(
    errors.map(({ pointer, keyword, rule, code, message, schemaPointer }) =>
      item({
        kind: 'error',
        place: pointer,
        rule: rule ?? keyword ?? code,
        message,
        show: contract?.shower(contract.inSchema(schemaPointer)),
      }),
    ),
  );

/** A verdict: its status with a remark, then its errors or its instance. */
export function verdict(answer, { remark, caption, contract }) {
  const { status, errors = [], truncated } = answer.value;
  return [
    element('p', { className: 'status' }, badge(status), remark),
    errorList(errors, contract),
    truncated && note('There are more errors than are listed.'),
    'instance' in answer.value && figure(caption, answer.pretty('/instance')),
  ];
}
