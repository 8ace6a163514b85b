import { attempt, post, Problem, read } from './api.js';
import { pointerTo } from './json.js';

const WRAPPERS = ['function', 'json_schema'];
const SCHEMA_MEMBERS = ['schema', 'inputSchema', 'input_schema', 'parameters', 'parametersJsonSchema'];

/** The editor's text once the server has admitted it, and the way from a pointer to its place. */
export class Contract {
  #editor;
  #places;
  #resources;

  /** Throws the Problem of a faulty contract. */
  static async admit(editor, signal) {
    const json = await read(editor.text, signal);
    // Only a contract that is admitted gets a verdict, or a demand for its host values.
    const answer = await attempt(post('validate', { contract: json, instance: null }, signal));
    const wantsHostValues = answer.code === 'invalid_request' && json.value instanceof Object;
    if (answer instanceof Problem && !wantsHostValues) throw answer;
    return new Contract(editor, json);
  }

  constructor(editor, json) {
    const wrapper = WRAPPERS.find((name) => json.value[name] instanceof Object);
    const tool = wrapper ? json.value[wrapper] : json.value;
    const member = SCHEMA_MEMBERS.find((name) => tool[name] != null);
    const base = wrapper ? `/${wrapper}` : '';
    this.#editor = editor;
    this.#places = {
      base,
      schema: base + (member ? `/${member}` : ''),
      outputSchema: base + (tool.output_schema ? '/output_schema' : '/outputSchema'),
    };
    this.#resources = tool.resources ?? {};
    this.json = json;
    this.name = member && tool.name;
    this.hostFilled = (member && tool.hostFilled) || [];
    this.version = tool.version ?? 1;
  }

  /** The place of a pointer that starts at the schema, or of a URI in `resources`. */
  inSchema(pointer) {
    if (pointer === undefined) return undefined;
    if (/^(\/|$)/.test(pointer)) return { pointer: this.#places.schema + pointer };
    const [uri, ...fragment] = pointer.split('#');
    const isHere = Object.hasOwn(this.#resources, uri);
    return isHere ? this.inDocument(pointerTo('resources', uri) + fragment.join('#')) : undefined;
  }

  /** The place of a pointer into Tenon's own form of contract, whichever form the editor has. */
  inDocument(pointer) {
    const [head, member = 'base'] = /^\/(schema|outputSchema)(?=\/|$)/.exec(pointer) ?? [''];
    return { pointer: this.#places[member] + pointer.slice(head.length) };
  }

  /** A function that shows the place in the editor, if there is a place. */
  shower(place) {
    return place && (() => this.#editor.show(place));
  }
}
