// All own cities and units with their orders, and the strangers in sight.

import { row } from "./cards.js";
import { html, section } from "./dom.js";

/** @import { Scope } from "./panel.js" */
/** @import { City, Subject, Unit } from "./types.js" */

/** @param {Scope} scope */
export function forcesPanel(scope) {
	const { table } = scope;
	/** @type {{subject: Subject, it: Unit | City}[]} */
	const cities = [...table.atlas.cities.values()].map(({ city }) => ({ subject: { city: city.id }, it: city }));
	const units = [...table.atlas.units.values()].map(({ unit }) => ({ subject: { unit: unit.id }, it: unit }));

	/** @param {typeof cities} all */
	const list = (all) => all.length > 0 && html("ul", { class: "rows" }, ...all.map(({ subject, it }) => {
		const orders = html("code");
		table.outlook.watch(() => (orders.textContent = table.ordersOf(subject).map((order) => order.text).join("; ")), scope.closed);
		return row(scope, subject, it, orders);
	}));
	const lists = html("div", {},
		section("Your cities", list(cities.filter(({ it }) => it.own))),
		section("Your units", list(units.filter(({ it }) => it.own))),
		section("Others", list([...cities, ...units].filter(({ it }) => !it.own))));

	const search = html("input", { type: "search", "aria-label": "Find", placeholder: "Find by name, number or order" });
	search.addEventListener("input", () => {
		for (const item of lists.querySelectorAll("li")) item.hidden = !item.textContent.toLowerCase().includes(search.value.trim().toLowerCase());
	});
	return [search, lists];
}
