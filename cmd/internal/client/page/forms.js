// Draws the forms in which the server offers orders. It knows none of them.

import { button, html } from "./dom.js";

/** @import { Scope } from "./panel.js" */
/** @import { Choice, Field, Form, Subject } from "./types.js" */

const SHORT_LIST = 6;

/**
 * @param {Form} form
 * @param {string[]} values
 */
const lineOf = (form, values) => form.pattern.replace(/( ?)\{(\d+)\}/g, (_, space, i) => (values[i] ? space + values[i] : ""));

/** @param {Form} form */
const required = (form) => (form.fields ?? []).filter((field) => !field.optional);

/** @param {Form} form */
const namesHex = (form) => required(form)[0]?.kind === "place";

/**
 * Whether a form is best shown as a button for each order that it can give.
 * @param {Form} form
 */
export const isOneClick = (form) => Boolean(form.main) && required(form).length <= 1 && required(form).every((field) => field.kind === "one");

/**
 * @param {Scope} scope
 * @param {Subject} subject
 * @param {Form} form
 */
export function oneClickRows({ table, glossary }, subject, form) {
	/** @type {(order: string, label: string, detail: string | undefined, anchor: string) => HTMLElement} */
	const item = (order, label, detail, anchor) => html("li", {},
		button({ "data-order": order, title: form.help }, () => {
			table.aiming.set(undefined);
			void table.change({ ...subject, add: order });
		}, html("b", {}, label), detail && html("small", {}, detail)),
		glossary.help(anchor, label));
	const field = required(form)[0];
	if (!field) return [item(lineOf(form, []), form.title, form.result, form.anchor)];
	const rows = (field.choices ?? []).map((choice) => {
		const order = lineOf(form, (form.fields ?? []).map((f) => (f === field ? choice.value : "")));
		return item(order, `${form.title} ${choice.label}`, choice.detail, choice.anchor ?? form.anchor);
	});
	// A unit's long list would bury its other orders.
	if (!subject.unit || rows.length <= SHORT_LIST) return rows;
	return [html("li", {}, html("details", { "data-form": form.title }, html("summary", {}, `${form.title} …`), html("ul", {}, ...rows)))];
}

/**
 * Lays a form out as a sentence with gaps.
 * @param {Scope} scope
 * @param {Subject} subject
 * @param {Form} form
 */
export function sentence({ table, glossary }, subject, form) {
	const inputs = (form.fields ?? []).map((field) => inputOf(field));
	const pieces = form.pattern.split(/\{\d+\}/);
	const words = pieces.flatMap((piece, i) => [piece.trim() && html("b", {}, piece.replaceAll(/\s*\n\s*/g, ", ")), inputs[i]?.element]);
	const add = html("button", { "aria-label": `Add: ${form.title}` }, namesHex(form) ? "Choose a hex" : "Add");
	const hint = form.hint && html("small", {}, form.hint);
	const element = html("form", { class: "sentence", "data-form": form.title, title: form.help }, ...words, add, glossary.help(form.anchor, form.title), hint);
	element.addEventListener("submit", (event) => {
		event.preventDefault();
		if (namesHex(form)) table.aiming.set({ subject, pattern: form.pattern });
		else void table.change({ ...subject, add: lineOf(form, inputs.map((input) => input.value())) });
	});
	return element;
}

/** @typedef {{element?: HTMLElement, value: () => string}} Input */

let lists = 0;

/**
 * @param {Field} field
 * @returns {Input}
 */
function inputOf(field) {
	const choices = field.choices ?? [];
	const options = choices.map((choice) => html("option", { value: choice.value, selected: choice.value === field.value }, choice.label));
	const named = { "aria-label": field.name || "choice", required: !field.optional };
	switch (field.kind) {
		case "one": {
			const element = html("select", named, field.optional && html("option", { value: "" }, "(none)"), ...options);
			return { element, value: () => element.value };
		}
		case "number": {
			const id = `list${lists++}`;
			const pattern = ["[0-9]+", ...choices.map((choice) => choice.value)].join("|");
			const input = html("input", { ...named, class: "number", list: id, pattern, value: field.value, placeholder: field.name });
			return { element: html("span", {}, input, html("datalist", { id }, ...options)), value: () => input.value };
		}
		case "words": {
			const element = html("input", { ...named, placeholder: field.name });
			return { element, value: () => element.value && `"${element.value.replaceAll('"', "'")}"` };
		}
		case "any":
			return checklist(field, choices);
		case "place":
			return { value: () => "" };
	}
}

/**
 * @param {Field} field
 * @param {Choice[]} choices
 * @returns {Input}
 */
function checklist(field, choices) {
	const rows = choices.map((choice) => {
		const tick = html("input", { type: "checkbox", value: choice.value });
		const amount = choice.amount ? html("input", { class: "number", type: "number", min: 1, value: choice.amount, "aria-label": choice.label }) : undefined;
		return { tick, amount, element: html("div", {}, html("label", {}, tick, choice.label), amount) };
	});
	const ticked = () => rows.filter(({ tick }) => tick.checked).map(({ tick, amount }) => tick.value.replace("{n}", amount?.value ?? ""));
	return {
		element: html("fieldset", { name: field.name }, html("legend", {}, field.name), ...rows.map((row) => row.element)),
		value: () => ticked().join(" and ") || (field.value ?? ""),
	};
}
