// Makes elements. Text is only ever set as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {Child[]} children */
const present = (children) => children.filter((child) => child instanceof Node || typeof child === "string");

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) {
		if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
	}
	element.append(...present(children));
	return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) => furnish(document.createElement(tag), attributes, children);

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) => furnish(document.createElementNS(SVG, tag), attributes, children);

/**
 * @param {Attributes} attributes
 * @param {() => unknown} act
 * @param {Child[]} children
 */
export function button(attributes, act, ...children) {
	const element = html("button", { type: "button", ...attributes }, ...children);
	element.addEventListener("click", act);
	return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export const fill = (parent, ...children) => parent.replaceChildren(...present(children));

/**
 * Reads a picture that the server has drawn.
 * @param {string} markup
 */
export function picture(markup) {
	const root = new DOMParser().parseFromString(markup, "text/html").querySelector("svg");
	if (!root) throw new Error("The server sent no picture.");
	return document.adoptNode(root);
}

/**
 * Finds a part of index.html.
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} type
 */
export function part(id, type) {
	const element = document.getElementById(id);
	if (!(element instanceof type)) throw new Error(`The page lacks #${id}.`);
	return element;
}

/** @param {string} id */
export const box = (id) => part(id, HTMLElement);

/**
 * A heading with its content, or nothing if there is none.
 * @param {string} heading
 * @param {Child[]} content
 */
export const section = (heading, ...content) => present(content).length > 0 && html("section", {}, html("h3", {}, heading), ...content);
