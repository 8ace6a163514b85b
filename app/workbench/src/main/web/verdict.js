import { badge, element, figure, item, list, note } from './dom.js';

/** Errors. Each shows its keyword in the contract that it was found against, and its value, if those are given. */
export const errorList = (errors, contract, showValue) =>
  list(
    errors.map((error) => {
      const { pointer, keyword, rule, code, message, schemaPointer } = error;
      const showKeyword = contract?.shower(rule ? contract.ofRule(rule) : contract.inSchema(schemaPointer));
      const showBoth = (event) => {
        showKeyword?.();
        showValue(error, event);
      };
      return item({ kind: 'error', place: pointer, rule: rule ?? keyword ?? code, message, show: showValue ? showBoth : showKeyword });
    }),
  );

/** A verdict: its status with a remark, then its errors or its instance. */
export function verdict(answer, { warning, remark, caption, contract, showValue }) {
  const { status, errors = [], truncated } = answer.value;
  return [
    element('p', { className: 'status' }, warning && !errors.length ? [badge('warning', status), warning] : [badge(status), remark]),
    errors.length > 0 && warning && note(warning),
    errorList(errors, contract, showValue),
    truncated && note('There are more errors than are listed.'),
    'instance' in answer.value && figure(caption, answer.pretty('/instance')),
  ];
}
