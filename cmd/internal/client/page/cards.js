// The pieces that several panels are made of.

import { button, html, picture } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Scope } from "./panel.js" */
/** @import { City, Entry, Fact, Meter, Remark, Subject, Unit } from "./types.js" */

/** @param {Meter | undefined} meter */
export const bar = (meter) => meter && html("meter", { value: meter.value, max: meter.max, title: `${meter.value} of ${meter.max}` });

/**
 * @param {Scope} scope
 * @param {Fact[] | null | undefined} all
 */
export const facts = ({ glossary }, all) => all && html("dl", {}, ...all.flatMap((fact) => [
	html("dt", {}, fact.label),
	html("dd", {}, ...glossary.linked(fact.value), bar(fact.meter)),
]));

/** @param {Remark[] | undefined} all */
export const remarks = (all) => all && all.length > 0 && html("ul", { class: "remarks" }, ...all.map((r) => html("li", { class: r.warns && "bad" }, r.text)));

/**
 * Lists lines, each of which leads to what it is about.
 * @param {Pick<Scope, "table">} scope
 * @param {Entry[] | null | undefined} all
 */
export const entries = ({ table }, all) => all && all.length > 0 && html("ul", { class: "entries" }, ...all.map((entry) => {
	const text = html("span", { class: entry.alert && "bad" }, entry.text);
	const leads = table.atlas.hexOf(entry) ?? table.atlas.at(entry.place);
	return html("li", {}, leads ? button({ class: "plain" }, () => table.show(entry), text) : text);
}));

/** @type {Map<string, SVGSVGElement>} */
const icons = new Map();

/** @param {string} markup */
export function icon(markup) {
	const known = icons.get(markup) ?? picture(markup);
	icons.set(markup, known);
	return known.cloneNode(true);
}

/**
 * A unit or city in a list.
 * @param {Scope} scope
 * @param {Subject} subject
 * @param {Unit | City} it
 * @param {Child[]} more
 */
export function row({ table }, subject, it, ...more) {
	const chosen = table.selection.value;
	const attributes = { class: "row", "data-unit": subject.unit, "data-city": subject.city, "aria-current": chosen?.unit === subject.unit && chosen?.city === subject.city && "true" };
	const words = html("span", {}, html("b", {}, table.atlas.nameOf(subject)), " ", html("small", {}, it.summary), ...more);
	return html("li", { class: "leader" in it && "follower" }, button(attributes, () => table.show(subject), icon(it.icon), words, bar(it.health)));
}
