// The draft with its past and its photos, and whether a file holds it as it now is.

/** @import { Draft } from "./draft.js" */
import { Signal } from "../signal.js";
import { isPhoto } from "./draft.js";

export class Workshop {
  changed = new Signal();
  /** @type {Map<string, string>} Addresses by name. None is dropped, so that undoing finds it. */
  photos = new Map();
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #undone = [];
  #typingIn = "";

  /**
   * @param {Draft} draft
   * @param {Draft | null} filed as it was last saved or opened
   */
  constructor(draft, filed) {
    this.draft = draft;
    this.filed = filed;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  get isBlank() {
    return !this.draft.title && !Object.keys(this.draft.rows).length;
  }

  get isFiled() {
    return this.filed === this.draft;
  }

  /** The photos that the draft shows now. */
  get photosInUse() {
    const names = Object.values(this.draft.rows).flatMap(({ picture = "" }) =>
      isPhoto(picture) ? picture : []
    );
    return new Map(names.map((name) => [name, this.photos.get(name) ?? ""]));
  }

  /**
   * @param {Draft} draft
   * @param {string} [field] a run of typing in one field is undone as one step
   */
  edit(draft, field = "") {
    if (draft === this.draft) return;
    if (!field || field !== this.#typingIn) this.#past.push(this.draft);
    this.#undone = [];
    this.#show(draft, field);
  }

  undo() {
    this.#step(this.#past, this.#undone);
  }

  redo() {
    this.#step(this.#undone, this.#past);
  }

  /** @param {Draft} draft which a file now holds */
  noteFiled(draft) {
    this.filed = draft;
    this.#show(this.draft, "");
  }

  /**
   * @param {Draft[]} from
   * @param {Draft[]} to
   */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#show(draft, "");
  }

  /**
   * @param {Draft} draft
   * @param {string} field
   */
  #show(draft, field) {
    this.draft = draft;
    this.#typingIn = field;
    this.changed.send();
  }
}
