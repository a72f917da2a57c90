// One subject's orders: those that it has in the draft, and those that it could be given.

import { remarks } from "./cards.js";
import { box, button, fill, html, section } from "./dom.js";
import { isOneClick, oneClickRows, sentence } from "./forms.js";
import { Latest } from "./latest.js";

/** @import { Scope } from "./panel.js" */
/** @import { Form, Subject } from "./types.js" */

/** A menu takes many previews, so it waits for a pause in typing. */
const TYPING_PAUSE_MS = 600;

const menus = new Latest();

/**
 * @param {Scope} scope
 * @param {Subject} subject
 */
export function givenOrders({ table, closed }, subject) {
	const element = html("div", { class: "given" });
	table.outlook.watch((outlook) => {
		const rows = table.ordersOf(subject).map((order) => {
			const marks = outlook?.marks?.filter((mark) => mark.line === order.line);
			const text = (order.repeat ? "@" : "") + order.text;
			const drop = button({ class: "drop", "data-drop": order.text, "aria-label": `Take back: ${text}` }, () => table.change({ drop: order.line }), "×");
			const named = { "aria-label": `Every turn: ${order.text}`, title: "Give this order every turn", "aria-pressed": String(Boolean(order.repeat)) };
			const repeat = !order.formed && button({ class: "repeat", "data-repeat": order.text, ...named }, () => table.change({ repeat: order.line }), "↻");
			return html("li", {}, html("code", {}, [text, ...(order.formed?.orders ?? []).map((its) => `  ${its.text}`)].join("\n")), repeat, drop, remarks(marks?.map((mark) => ({ text: mark.text, warns: true }))));
		});
		const isOurs = (/** @type {Subject} */ other) => (subject.unit || subject.city) && other.unit === subject.unit && other.city === subject.city;
		const route = outlook?.sketch.routes?.find(isOurs);
		const said = [...(route ? [{ text: `Its route: ${route.summary}.` }] : []), ...(outlook?.remarks?.filter(isOurs) ?? [])];
		keepingFocus(() => fill(element, section("Orders", rows.length > 0 && html("ul", {}, ...rows), remarks(said))));
	}, closed);
	return element;
}

/**
 * @param {Scope} scope
 * @param {Subject} subject
 * @param {{only?: (form: Form) => boolean, folded?: boolean}} [how]
 */
export function offeredOrders(scope, subject, { only = () => true, folded = true } = {}) {
	const { table, closed } = scope;
	const [main, others] = [html("ul", { class: "choices" }), html("div")];
	const more = folded ? html("details", { hidden: true }, html("summary", {}, "More orders"), others) : others;
	const element = html("div", { class: "offered" }, main, more);
	/** @type {Map<string, HTMLElement>} A form that stays as it was keeps what has been typed in it. */
	let drawn = new Map();
	const refresh = () => menus.run(async (stale) => {
		if (closed.aborted) return;
		const menu = await table.desk.menu({ draft: table.draft.text.value, ...subject }).finally(() => (element.ariaBusy = String(stale())));
		if (stale()) return;
		const forms = (menu.forms ?? []).filter(only);
		const lesser = forms.filter((form) => !isOneClick(form));
		drawn = new Map(lesser.map((form) => {
			const key = JSON.stringify(form);
			return [key, drawn.get(key) ?? sentence(scope, subject, form)];
		}));
		keepingFocus(() => {
			fill(main, ...forms.filter(isOneClick).flatMap((form) => oneClickRows(scope, subject, form)));
			fill(others, ...grouped(lesser, (form) => drawn.get(JSON.stringify(form))));
		});
		more.hidden = drawn.size === 0;
	});
	let timer = 0;
	table.draft.text.watch(() => {
		element.ariaBusy = "true";
		clearTimeout(timer);
		timer = setTimeout(refresh, document.activeElement === box("draft") ? TYPING_PAUSE_MS : 0);
	}, closed);
	return element;
}

/**
 * Sets forms under the headings of their groups, with those that have none last.
 * @param {Form[]} forms
 * @param {(form: Form) => HTMLElement | undefined} draw
 */
function grouped(forms, draw) {
	const headings = [...new Set(forms.flatMap((form) => form.group ?? []))].sort();
	/** @type {(group: string | undefined, heading: string | false) => (HTMLElement | false | undefined)[]} */
	const under = (group, heading) => {
		const members = forms.filter((form) => form.group === group);
		return [heading !== false && members.length > 0 && html("h4", {}, heading), ...members.map(draw)];
	};
	return [...headings.flatMap((heading) => under(heading, heading)), ...under(undefined, headings.length > 0 && "Other")];
}

/**
 * Redraws a part of the panel without losing a keyboard's place.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
	const focused = document.activeElement;
	redraw();
	if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
	const twins = [focused, ...box("panel").querySelectorAll("button")];
	const twin = twins.find((other) => other.isConnected && (other === focused || (other.dataset.order && other.dataset.order === focused.dataset.order)));
	(twin ?? box("panel")).focus({ preventScroll: true });
}
