import { badge, element, figure, item, list, note } from './dom.js';

/** The `suggestion` in an answer of /diff. The steps are only shown: the author copies them. */
export function suggestion(answer) {
  const { migration, decision, detail, todo, dropped, stranded } = answer.value.suggestion;
  return [
    element('p', { className: 'status' }, badge(decision), detail),
    migration.length ? figure('Steps for "migration"', answer.pretty('/suggestion/migration')) : note('No steps are suggested.'),
    list([
      ...dropped.map((place) => item({ kind: 'drops', place, message: 'The steps drop this member.' })),
      ...todo.map((message) => item({ kind: 'to do', message })),
    ]),
    stranded && figure('Stranded', answer.pretty('/suggestion/stranded/instance')),
  ];
}
