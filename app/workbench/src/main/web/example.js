// Generated instances fit the schema. Rules, host values and a vendor's shape may still rule one out.

import { attempt, post, Problem } from './api.js';
import { Json, pointerTo } from './json.js';

const MOST_TRIED = 24;

/** An answer that is accepted, as `{text, hostValues}`. Host values that are not given are made up. */
export async function exampleAnswer({ json, hostFilled }, profile, given, signal) {
  const instances = await validInstances(json, signal);
  return firstThatPasses(instances, async (instance) => {
    const hostValues = hostValuesFor(hostFilled, given, [instance, ...instances]);
    let text = instance.pretty('', Object.fromEntries(hostFilled.map((pointer) => [pointer, null])));
    if (profile) {
      const encoded = await post('encode', { contract: json, instance, profile, revealKeys: true }, signal);
      if (encoded.value.errors) return encoded.value;
      text = encoded.pretty('/instance');
    }
    const { errors } = (await post('validate', { contract: json, instanceText: text, profile, hostValues, revealKeys: true }, signal)).value;
    return { errors, text, hostValues };
  });
}

/** The text of an instance that a registered version accepts, host-filled members and all. */
export async function exampleInstance(name, from, signal) {
  const contract = `${name}@${from}`;
  const found = await firstThatPasses(await validInstances(contract, signal), async (instance) => {
    const { errors } = (await post('migrate', { contract, instance, from, revealKeys: true }, signal)).value;
    return { errors, text: instance.pretty('') };
  });
  return found.text;
}

async function validInstances(contract, signal) {
  const answer = await attempt(post('cases', { contract }, signal));
  if (answer.code === 'not_found') throw new Problem({ code: 'no_example', detail: 'This server does not generate examples.' });
  if (answer instanceof Problem) throw answer;
  const indexes = (isWanted) => answer.value.cases.flatMap((each, index) => (each.valid && isWanted(each) ? [index] : []));
  const valid = [...indexes(({ kind }) => kind === 'example'), ...indexes(({ kind }) => kind !== 'example')];
  return valid.slice(0, MOST_TRIED).map((index) => answer.part(`/cases/${index}/instance`));
}

async function firstThatPasses(instances, judge) {
  let first;
  for (const instance of instances) {
    const outcome = await judge(instance);
    if (!outcome.errors) return outcome;
    first ??= outcome.errors[0];
  }
  const cause = first && [first.rule && `the rule ${first.rule}`, first.pointer].filter(Boolean).join(' at ');
  const detail = first
    ? `No generated example is accepted. The first fails${cause && ` on ${cause}`}: ${first.message}`
    : 'No value was found that fits this schema.';
  throw new Problem({ code: 'no_example', detail });
}

/** A value that is not given comes from the first instance that has it, since a host-filled member may be optional. */
function hostValuesFor(pointers, given, instances) {
  const members = pointers.map((pointer) => {
    const own = given?.at(pointerTo(pointer)) !== undefined ? given.part(pointerTo(pointer)) : undefined;
    const holder = instances.find((instance) => instance.at(pointer) !== undefined);
    return `${JSON.stringify(pointer)}: ${(own ?? holder?.part(pointer))?.text ?? 'null'}`;
  });
  return members.length ? new Json(`{${members.join(', ')}}`) : undefined;
}
