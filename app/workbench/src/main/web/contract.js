import { attempt, post, Problem } from './api.js';
import { pointerTo } from './json.js';

const WRAPPERS = ['function', 'json_schema', 'toolSpec'];
const SCHEMA_MEMBERS = ['schema', 'inputSchema', 'input_schema', 'parameters', 'parametersJsonSchema'];

/** A contract in the editor, and the way from a pointer to its place. */
export class Contract {
  #editor;
  #places;
  #resources;

  /** `root` is its pointer in the editor's text. */
  constructor(editor, json, root) {
    const wrapper = WRAPPERS.find((name) => json.value?.[name] instanceof Object);
    const tool = (wrapper ? json.value[wrapper] : json.value) ?? {};
    const member = SCHEMA_MEMBERS.find((name) => tool[name] != null);
    const base = root + (wrapper ? `/${wrapper}` : '');
    this.#editor = editor;
    this.#places = {
      root,
      base,
      schema: base + (member ? `/${member}` : '') + (tool[member]?.json instanceof Object ? '/json' : ''),
      outputSchema: base + (tool.output_schema ? '/output_schema' : '/outputSchema'),
    };
    this.#resources = tool.resources ?? {};
    this.json = json;
    this.name = typeof tool.name === 'string' ? tool.name : undefined;
    this.hostFilled = (member && tool.hostFilled) || [];
    this.version = tool.version ?? 1;
  }

  /** Throws the Problem of a faulty contract. */
  async admit(signal) {
    // Only a contract that is admitted gets a verdict, or a demand for its host values.
    const answer = await attempt(post('validate', { contract: this.json, instance: null }, signal));
    const wantsHostValues = answer.code === 'invalid_request' && this.json.value instanceof Object;
    if (answer instanceof Problem && !wantsHostValues) throw Object.assign(answer, this.asSent(answer.pointer));
  }

  /** The place of a problem's pointer, which starts at the contract as it was sent. */
  asSent(pointer) {
    return pointer === undefined ? undefined : { pointer: this.#places.root + pointer };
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

  /** The place of the business rule with this id. */
  ofRule(id) {
    const index = this.json.value.rules?.findIndex((rule) => rule.id === id);
    return index >= 0 ? this.inDocument(`/rules/${index}`) : undefined;
  }

  /** A function that shows the place in the editor, if there is a place. */
  shower(place) {
    return place && ((event) => this.#editor.show(place, event));
  }
}
