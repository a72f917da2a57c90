import { logOut } from "./api.js";
import { box, fill, html, part } from "./dom.js";
import { complain } from "./toast.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function startHeader(table) {
	const { view } = table;
	const { turns, mode } = table.standing.value;
	document.title = `${view.faction.name}, turn ${view.turn} · ${view.game}`;
	table.standing.watch(({ deadline }) => {
		const due = table.open && deadline && ` · orders by ${new Date(deadline).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
		fill(box("title"), `${view.faction.name} (${view.faction.id})`, html("small", {}, view.game, due));
	});
	fill(box("tiles"), ...(view.board.tiles ?? []).map((tile) =>
		html("li", { class: tile.bad && "bad" }, tile.label, " ", html("b", {}, tile.value), " ", html("small", {}, tile.change))));

	const chooser = part("turns", HTMLSelectElement);
	fill(chooser, ...(turns ?? []).toReversed().map((turn) => html("option", { value: turn, selected: turn === view.turn }, `Turn ${turn}`)));
	chooser.addEventListener("change", () => {
		const isLatest = Number(chooser.value) === turns?.at(-1);
		location.assign(isLatest ? location.pathname : `?turn=${chooser.value}`);
	});
	part("rulebook", HTMLAnchorElement).href = table.desk.rulebook;
	box("logout").hidden = mode !== "hosted";
	box("logout").addEventListener("click", () => logOut().then(() => location.reload(), complain));
}
