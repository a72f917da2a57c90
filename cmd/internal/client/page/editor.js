// The order text, with its problems marked on their lines and the preview below.

import { entries } from "./cards.js";
import { startCompletion } from "./completion.js";
import { box, button, fill, html, part, section } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Mark } from "./types.js" */

/** @param {Table} table */
export function startEditor(table) {
	const field = part("draft", HTMLTextAreaElement);
	const backdrop = box("backdrop");
	const { draft } = table;
	field.readOnly = !table.open;
	field.placeholder = table.open ? "" : "No orders can be written on this report.";
	field.addEventListener("input", () => draft.type(field.value));
	field.addEventListener("scroll", () => backdrop.scrollTo(field.scrollLeft, field.scrollTop));

	/** The lines that the marks were made for. One that has changed since loses its mark. */
	let checked = [""];
	const paint = () => {
		const marks = new Map(table.outlook.value?.marks?.toReversed().map((mark) => [mark.line, mark]));
		fill(backdrop, ...field.value.split("\n").map((text, i) => drawLine(text, i + 1, text === checked[i] ? marks.get(i + 1) : undefined)));
		backdrop.scrollTo(field.scrollLeft, field.scrollTop);
	};
	draft.text.watch((text) => {
		const changed = field.value !== text && field.value !== "";
		const at = firstDifference(field.value, text);
		if (field.value !== text) field.value = text;
		paint();
		if (changed) showLine(field, text.slice(0, at).split("\n").length);
	});
	table.outlook.watch((outlook) => {
		checked = draft.text.value.split("\n");
		paint();
		const problems = (outlook?.marks ?? []).map((mark) => html("li", {}, button({ class: "plain" }, () => table.wantedLine.set(mark.line ?? 0),
			html("span", { class: mark.grave ? "bad" : "wary" }, mark.line ? `Line ${mark.line}: ` : `${mark.label ?? ""} "${mark.order}": `), mark.text)));
		const preview = outlook?.remarks?.map((remark) => ({ ...remark, alert: remark.warns }));
		fill(box("outlook"),
			section("Problems", problems.length > 0 && html("ul", { class: "entries", id: "problems" }, ...problems)),
			section("If nobody else acts", entries({ table }, preview)));
	});
	table.wantedLine.watch((line) => {
		if (line === 0) return;
		if (field.offsetParent === null) table.tab.set("text");
		field.focus();
		showLine(field, line);
	});
	if (table.open) startCompletion(table, field);
}

/** @type {(a: string, b: string) => number} */
function firstDifference(a, b) {
	let i = 0;
	while (i < a.length && a[i] === b[i]) i++;
	return i;
}

/**
 * Puts the cursor at the end of a line, and scrolls to it.
 * @param {HTMLTextAreaElement} field
 * @param {number} line
 */
function showLine(field, line) {
	const end = field.value.split("\n").slice(0, line).join("\n").length;
	field.setSelectionRange(end, end);
	const drawn = box("backdrop").children[line - 1];
	if (!(drawn instanceof HTMLElement)) return;
	const top = drawn.offsetTop - field.scrollTop;
	if (top < 0 || top + drawn.offsetHeight > field.clientHeight) field.scrollTop = drawn.offsetTop - field.clientHeight / 2;
}

/**
 * Draws a line's number and mark. Its letters only hold the place of those in the field above.
 * @param {string} text
 * @param {number} number
 * @param {Mark | undefined} mark
 */
function drawLine(text, number, mark) {
	if (!mark) return html("div", { "data-line": number }, text);
	const letters = [...text];
	const [start, end] = [(mark.column ?? 1) - 1, (mark.end_column ?? 1) - 1];
	return html("div", { "data-line": number, class: mark.grave ? "grave" : "wary" },
		letters.slice(0, start).join(""), html("mark", {}, letters.slice(start, end).join("") || "   "), letters.slice(end).join(""));
}
