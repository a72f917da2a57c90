import { box } from "./dom.js";

const SHOWN_MS = 6000;
let timer = 0;

/** @param {string} text */
export function toast(text) {
	const element = box("toast");
	element.textContent = text;
	element.hidden = false;
	clearTimeout(timer);
	timer = setTimeout(() => (element.hidden = true), SHOWN_MS);
}

/** @param {unknown} error */
export const wordsOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const complain = (error) => toast(wordsOf(error));
