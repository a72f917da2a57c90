// The faction as a whole, and its dealings with others.

import { entries, facts } from "./cards.js";
import { html, section } from "./dom.js";
import { givenOrders, offeredOrders } from "./orders.js";

/** @import { Scope } from "./panel.js" */

/** @param {Scope} scope */
export function realmPanel(scope) {
	const { table } = scope;
	return [
		facts(scope, table.view.board.realm),
		table.open && givenOrders(scope, {}),
		table.open && offeredOrders(scope, {}, { only: (form) => !form.foreign }),
	];
}

/** @param {Scope} scope */
export function dealsPanel(scope) {
	const { table } = scope;
	const { deals, post } = table.view.board;
	return [
		section("Offers and promises", facts(scope, deals)),
		section("Messages and the newspaper", entries(scope, post)),
		!deals && !post && html("p", { class: "dim" }, "No offers or messages have come."),
		table.open && givenOrders(scope, {}),
		table.open && offeredOrders(scope, {}, { only: (form) => Boolean(form.foreign), folded: false }),
	];
}
