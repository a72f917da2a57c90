// "Next decision" steps through what still waits for the player.

import { box, button, fill, html } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Decision } from "./types.js" */

/** @param {Table} table */
export function startDecisions(table) {
	const next = box("next");
	/** The decisions that the player has seen and left as they are. */
	const passed = new Set(/** @type {string[]} */ ([]));
	/** @type {string | undefined} */
	let current;
	const all = () => table.outlook.value?.decisions ?? [];
	const waiting = () => all().filter((decision) => !passed.has(decision.id));

	const draw = () => {
		const count = waiting().length;
		const shown = waiting().find((decision) => decision.id === current);
		const left = all().length - count;
		fill(next, count > 0 || left === 0 ? "Next decision" : "Look again", count > 0 && html("i", {}, String(count)));
		next.toggleAttribute("disabled", all().length === 0);
		if (shown) fill(box("decision"), advice(table, shown), shown.text);
		else if (count > 0 || !table.outlook.value) fill(box("decision"), count > 0 && html("span", { class: "dim" }, `Next: ${waiting()[0]?.text}`));
		else fill(box("decision"), html("span", { class: "good" }, "Nothing is left to decide."), left > 0 && ` You have passed over ${left}.`);
	};
	const step = () => {
		if (waiting().length === 0) passed.clear();
		else if (current) passed.add(current);
		const decision = waiting()[0];
		current = decision?.id;
		if (decision) visit(table, decision);
		else table.aiming.set(undefined);
		draw();
	};
	/** A step that is asked for while the preview lags waits for it, lest it visit what has just been decided. */
	let stepWanted = false;
	next.addEventListener("click", () => (table.busy.value ? (stepWanted = true) : step()));
	table.busy.watch((busy) => {
		if (busy || !stepWanted) return;
		stepWanted = false;
		step();
	});
	table.outlook.watch(() => {
		if (!all().some((decision) => decision.id === current)) current = undefined;
		draw();
	});
}

/**
 * @param {Table} table
 * @param {Decision} decision
 */
function visit(table, decision) {
	table.aiming.set(undefined);
	if (decision.topic === "text") return table.wantedLine.set(decision.line ?? 0);
	if (decision.topic === "subject") table.show(decision);
	else table.tab.set(decision.topic);
	box("panel").focus({ preventScroll: true });
}

/**
 * @param {Table} table
 * @param {Decision} decision
 */
function advice(table, { advice }) {
	const follow = () => {
		table.aiming.set(undefined);
		for (const { unit, order } of advice ?? []) void table.change({ unit, add: order });
	};
	return advice && button({ id: "advice" }, follow, "Do as advised");
}
