import { html } from "./dom.js";

/** @import { Term } from "./types.js" */

/** Links the names of rules to the rulebook. */
export class Glossary {
	/** @type {Map<string, string>} */
	#anchors = new Map();
	#pattern;
	#book;

	/**
	 * @param {Term[]} terms
	 * @param {string} book The rulebook's address.
	 */
	constructor(terms, book) {
		this.#book = book;
		for (const term of terms.toReversed()) {
			for (const word of term.words ?? []) this.#anchors.set(word.toLowerCase(), term.anchor);
		}
		const longestFirst = [...this.#anchors.keys()].sort((a, b) => b.length - a.length);
		const escaped = longestFirst.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
		this.#pattern = new RegExp(`\\b(${escaped.join("|")})\\b`, "i");
	}

	/**
	 * @param {string} anchor
	 * @param {string} text
	 * @param {string} [label] For a text that does not name the rule.
	 */
	link(anchor, text, label) {
		return html("a", { class: label ? "help" : "term", href: `${this.#book}#${anchor}`, target: "rulebook", "aria-label": label, title: label }, text);
	}

	/**
	 * A small link for a rule whose name is on a button.
	 * @param {string | undefined} anchor
	 * @param {string} name
	 */
	help(anchor, name) {
		return anchor !== undefined && this.link(anchor, "?", `The rules of ${name}`);
	}

	/** @param {string} text */
	linked(text) {
		return text.split(this.#pattern).map((piece, i) => {
			const anchor = i % 2 === 1 && this.#anchors.get(piece.toLowerCase());
			return anchor ? this.link(anchor, piece.replaceAll("_", " ")) : piece;
		});
	}
}
