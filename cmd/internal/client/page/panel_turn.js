// What happened in the report's turn.

import { keyOf } from "./atlas.js";
import { entries, icon } from "./cards.js";
import { html, section } from "./dom.js";

/** @import { Scope } from "./panel.js" */

/** @param {Scope} scope */
export function turnPanel(scope) {
	const { table } = scope;
	const { board, news } = table.view;
	const notes = table.atlas.hexes.flatMap(({ at, title }) => {
		const text = table.notes.value.get(keyOf(at));
		return text ? [{ text: `${title}: ${text}`, place: at }] : [];
	});
	const legend = (board.legend ?? []).map((key) => html("li", {}, icon(key.icon), key.label));
	return [
		table.open && html("p", { class: "dim" }, "Press Next decision to step through the turn. To move a unit, choose it and then a hex."),
		section("Worth knowing", entries(scope, news)),
		section("Orders that failed", entries(scope, board.errors)),
		section("Battles", entries(scope, board.fights)),
		section("Messages and the newspaper", entries(scope, board.post)),
		section("Events", entries(scope, board.events)),
		section("Your notes", entries(scope, notes)),
		html("p", {}, html("a", { href: table.desk.report, target: "report" }, "The whole report")),
		html("details", {}, html("summary", {}, "The map's legend"), html("ul", { class: "legend" }, ...legend)),
	];
}
