// The chosen hex, and the unit or city that is chosen in it.

import { keyOf } from "./atlas.js";
import { facts, row } from "./cards.js";
import { box, button, html, section, svg } from "./dom.js";
import { givenOrders, offeredOrders } from "./orders.js";

/** @import { Scope } from "./panel.js" */
/** @import { City, Hex, Plan, Subject, Unit } from "./types.js" */

/** @param {Scope} scope */
export function herePanel(scope) {
	const chosen = scope.table.selection.value;
	if (!chosen) return [html("p", { class: "dim" }, "Choose a hex on the map, or press Next decision.")];
	const { hex } = chosen;
	const unit = hex.units?.find((u) => u.id === chosen.unit);
	const city = chosen.city || (!unit && !hex.city?.own) ? hex.city : undefined;
	return [
		html("ul", { class: "rows" },
			hex.city && row(scope, { city: hex.city.id }, hex.city),
			...(hex.units ?? []).map((u) => row(scope, { unit: u.id }, u))),
		...(unit ? dossier(scope, { unit: unit.id }, unit) : []),
		...(city ? dossier(scope, { city: city.id }, city) : []),
		city?.plan && section("Plan", plan(city.plan)),
		section(hex.title, facts(scope, hex.facts), note(scope, hex)),
	];
}

/**
 * @param {Scope} scope
 * @param {Subject} subject
 * @param {Unit | City} it
 */
function dossier(scope, subject, it) {
	const { table } = scope;
	if (!it.own || !table.open) return [facts(scope, it.facts)];
	const aim = () => {
		table.aiming.set({ subject });
		box("map").focus();
	};
	return [
		facts(scope, it.facts),
		givenOrders(scope, subject),
		subject.unit !== undefined && button({ id: "go", title: "Or press G" }, aim, "Choose a hex or an enemy"),
		offeredOrders(scope, subject),
	];
}

/** @param {Plan} city */
function plan({ width, height, lots }) {
	return svg("svg", { class: "plan", viewBox: `-.5 -.5 ${width + 1} ${height + 1}`, role: "img", "aria-label": "Plan of the city" },
		...(lots ?? []).map(({ corner, size, name, symbol }) => svg("g", { class: name ? "built" : "free" },
			svg("title", {}, name ?? "free lot"),
			svg("rect", { x: corner.x, y: corner.y, width: size.x, height: size.y }),
			svg("text", { x: corner.x + size.x / 2, y: corner.y + size.y / 2 + 0.3 }, symbol))));
}

/**
 * @param {Scope} scope
 * @param {Hex} hex
 */
function note({ table }, hex) {
	const place = keyOf(hex.at);
	const field = html("textarea", { id: "note", rows: 2, "aria-label": "Your note on this hex", placeholder: "Your note on this hex" }, table.notes.value.get(place));
	field.addEventListener("input", () => table.note(place, field.value));
	return field;
}
