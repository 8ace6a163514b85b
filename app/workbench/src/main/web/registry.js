import { attempt, get, Problem } from './api.js';

const pathOf = (name) => `contracts/${encodeURIComponent(name)}`;

/** Each registered contract as {name, latest}. */
export const contracts = (signal) => everyPage('contracts', 'contracts', signal);

/** A contract's versions, oldest first. There are none if it is not registered. */
export const versionsOf = (name, signal) => everyPage(pathOf(name), 'versions', signal);

/** A version as its author wrote it. */
export async function textOf(name, version, signal) {
  const registered = await get(`${pathOf(name)}/versions/${version}`, signal);
  const { value } = registered;
  const written = await get(`${pathOf(name)}/versions/${value.version}/revisions/${value.registration.revision}`, signal);
  const isOneLine = !written.text.trim().includes('\n');
  const statesItself = written.value.name === name && (written.value.version ?? 1) === value.version;
  if (statesItself) return isOneLine ? written.pretty('') : written.text;
  // The author left the name or version to the path, and only the registry's own form has them.
  return registered.pretty('');
}

async function everyPage(path, member, signal) {
  const items = [];
  let next;
  do {
    const page = await attempt(get(`${path}?limit=1000${next ? `&after=${encodeURIComponent(next)}` : ''}`, signal));
    if (['unknown_contract', 'not_found'].includes(page.code)) break;
    if (page instanceof Problem) throw page;
    items.push(...page.value[member]);
    next = page.value.next;
  } while (next);
  return items;
}
