import { attempt, post, Problem } from './api.js';
import { Json } from './json.js';

const MOST_TRIED = 8;

/** The text of a valid instance: in the profile's shape or, without one, in the contract's. */
export async function example(contract, profile, signal) {
  const answer = await attempt(post('cases', { contract }, signal));
  if (answer.code === 'not_found') throw new Problem({ code: 'no_example', detail: 'This server does not generate examples.' });
  if (answer instanceof Problem) throw answer;
  const indexes = (isWanted) => answer.value.cases.flatMap((each, index) => (each.valid && isWanted(each) ? [index] : []));
  const valid = [...indexes(({ kind }) => kind === 'example'), ...indexes(({ kind }) => kind !== 'example')];
  // A vendor's shape may have no room for some valid instances.
  for (const index of valid.slice(0, MOST_TRIED)) {
    const text = answer.pretty(`/cases/${index}/instance`);
    if (!profile) return text;
    const encoded = await post('encode', { contract, instance: new Json(text), profile }, signal);
    if (encoded.value.status === 'accepted') return encoded.pretty('/instance');
  }
  throw new Problem({ code: 'no_example', detail: 'No valid example was found for this contract.' });
}
