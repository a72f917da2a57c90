import { Signal } from "./signal.js";

/** @import { Shelf } from "./shelf.js" */

/** Keys that come this close together are one step to undo. */
const TYPING_PAUSE_MS = 800;
const MOST_STEPS = 200;
/** Older drafts are forgotten, as a browser has little room. */
const KEPT_TURNS = 10;

/** A line with a password is not stored. It comes back from a reload as a reminder. */
const SECRET_LINE = /^([ \t]*)[@! \t]*(password|quit|#atlantis|faction(?=[ \t]+\d))\b.*$/gim;

/** The order text, which clicks and keys both change. */
export class Draft {
	/** @type {string[]} */
	#past = [];
	/** @type {string[]} */
	#future = [];
	#typedAt = -Infinity;
	#shelf;
	#name;
	#editionName;
	#edition;

	/**
	 * @param {Shelf} shelf
	 * @param {number} turn That of the report.
	 * @param {string} edition
	 * @param {string} start
	 */
	constructor(shelf, turn, edition, start) {
		this.#shelf = shelf;
		this.#name = `draft/${turn}`;
		this.#editionName = `edition/${turn}`;
		this.#edition = edition;
		/** Set if it was written on another report of the same turn, or under other rules. */
		this.outdated = (shelf.get(this.#editionName) ?? edition) !== edition;
		this.text = new Signal(shelf.get(this.#name) ?? start);
		shelf.follow(this.#name, (text) => this.text.set(text));
		for (const old of shelf.namesAfter("draft/")) {
			if (Number(old) >= turn - KEPT_TURNS) continue;
			shelf.put(`draft/${old}`, undefined);
			shelf.put(`edition/${old}`, undefined);
		}
	}

	get hasSecret() {
		return this.text.value.search(SECRET_LINE) >= 0;
	}

	get canUndo() {
		return this.#past.length > 0;
	}

	get canRedo() {
		return this.#future.length > 0;
	}

	/** @param {string} text */
	replace(text) {
		this.#typedAt = -Infinity;
		if (text === this.text.value) return;
		this.#remember();
		this.#become(text);
	}

	/** @param {string} text */
	type(text) {
		if (performance.now() - this.#typedAt > TYPING_PAUSE_MS) this.#remember();
		this.#typedAt = performance.now();
		this.#become(text);
	}

	undo() {
		this.#step(this.#past, this.#future);
	}

	redo() {
		this.#step(this.#future, this.#past);
	}

	/**
	 * @param {string[]} from
	 * @param {string[]} to
	 */
	#step(from, to) {
		const text = from.pop();
		if (text === undefined) return;
		to.push(this.text.value);
		this.#typedAt = -Infinity;
		this.#become(text);
	}

	#remember() {
		this.#past = [...this.#past.slice(-MOST_STEPS), this.text.value];
		this.#future = [];
	}

	/** @param {string} text */
	#become(text) {
		const stored = text.replace(SECRET_LINE, "$1; $2: write this line again, as the browser keeps no password");
		this.#shelf.put(this.#name, stored);
		this.#shelf.put(this.#editionName, this.#edition);
		this.text.set(text);
	}
}
