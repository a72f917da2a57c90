import { toast } from "./toast.js";

/** What the browser keeps for one faction of one game. */
export class Shelf {
	/** @param {string} key */
	constructor(key) {
		this.prefix = `turnpost/${key}/`;
	}

	/** @param {string} name */
	get(name) {
		try {
			return localStorage.getItem(this.prefix + name) ?? undefined;
		} catch {
			return undefined;
		}
	}

	/**
	 * @param {string} name
	 * @param {string | undefined} text
	 */
	put(name, text) {
		try {
			if (text === undefined) localStorage.removeItem(this.prefix + name);
			else localStorage.setItem(this.prefix + name, text);
		} catch {
			toast("This browser stores nothing for the page, so a reload will lose your draft and notes.");
		}
	}

	/**
	 * Lists what follows some start in the names that have it.
	 * @param {string} start
	 */
	namesAfter(start) {
		try {
			const whole = this.prefix + start;
			return Object.keys(localStorage).filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
		} catch {
			return [];
		}
	}

	/**
	 * Tells of changes that other tabs make.
	 * @param {string} name
	 * @param {(text: string) => void} changed
	 */
	follow(name, changed) {
		addEventListener("storage", (event) => {
			if (event.key === this.prefix + name && event.newValue !== null) changed(event.newValue);
		});
	}
}
