import { attempt, get, Problem, send } from './api.js';
import { Json } from './json.js';

/** What describes one version, or the way to it, and would be wrong in the next. */
const OF_ONE_VERSION = ['/migration', '/downgrade', '/breaking', '/readableUntil', '/withdrawn', '/registration'];

const pathOf = (name) => `contracts/${encodeURIComponent(name)}`;

/** Each registered contract as {name, latest}. */
export const contracts = (signal) => everyPage('contracts', 'contracts', signal);

/** Other names cannot be registered, and some cannot even stand in a path. */
export const isRegistrable = (name = '') => /^\w[\w.: -]{0,127}$/.test(name);

/** A contract's versions, oldest first. There are none if it is not registered. */
export const versionsOf = (name, signal) => everyPage(pathOf(name), 'versions', signal);

/** A version as its author wrote it. */
export async function textOf(name, version, signal) {
  const registered = await versionOf(name, version, signal);
  const { value } = registered;
  const written = await get(`${pathOf(name)}/versions/${value.version}/revisions/${value.registration.revision}`, signal);
  const isOneLine = !written.text.trim().includes('\n');
  const statesItself = written.value.name === name && (written.value.version ?? 1) === value.version;
  if (statesItself) return isOneLine ? written.pretty('') : written.text;
  // The author left the name or version to the path, and only the registry's own form has them.
  return registered.pretty('');
}

/** A version in the registry's own form. */
export const versionOf = (name, version, signal) => get(`${pathOf(name)}/versions/${version}`, signal);

/** The latest version under a new number, with no steps yet. */
export async function draftOf(name, version, signal) {
  const latest = new Json(await textOf(name, 'latest', signal));
  const edits = Object.fromEntries(OF_ONE_VERSION.map((pointer) => [pointer, null]));
  if ('version' in latest.value) edits['/version'] = `${version}`;
  else edits['/name'] = `${JSON.stringify(name)},\n  "version": ${version}`;
  for (const member of Object.keys(latest.value)) {
    for (const keyword of ['const', 'enum/0', 'default']) {
      const pointer = `/${member}/properties/schema_version/${keyword}`;
      if (latest.at(pointer) === (latest.value.version ?? 1)) edits[pointer] = `${version}`;
    }
  }
  return `${latest.pretty('', edits)}\n`;
}

/** What the registry would answer if the contract were registered. Nothing is stored. */
export const tryRegistering = ({ name, version, json }, signal) =>
  send('PUT', `${pathOf(name)}/versions/${version}?dryRun=true`, json.text, signal);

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
