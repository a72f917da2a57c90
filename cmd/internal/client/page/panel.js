// The tabs, and the panel that they switch.

import { box, button, fill } from "./dom.js";
import { Glossary } from "./glossary.js";
import { forcesPanel } from "./panel_forces.js";
import { herePanel } from "./panel_here.js";
import { dealsPanel, realmPanel } from "./panel_realm.js";
import { treePanel } from "./panel_tree.js";
import { turnPanel } from "./panel_turn.js";

/** @import { Child } from "./dom.js" */
/** @import { Tab, Table } from "./table.js" */

/**
 * What a panel is drawn with. closed aborts when another takes its place.
 * @typedef {{table: Table, glossary: Glossary, closed: AbortSignal}} Scope
 */
/** @typedef {{tab: Tab, title: string, draw: (scope: Scope) => Child[]}} Panel */

/**
 * @param {Table} table
 * @returns {Panel[]}
 */
function panelsOf(table) {
	/** @type {Panel[]} */
	const trees = (table.view.trees ?? []).map((tree) => ({
		tab: tree.topic === "techs" ? "techs" : "policies", title: tree.title, draw: (scope) => treePanel(scope, tree),
	}));
	return [
		{ tab: "turn", title: "News", draw: turnPanel },
		{ tab: "here", title: "Here", draw: herePanel },
		{ tab: "text", title: "Orders", draw: herePanel },
		{ tab: "forces", title: "Units", draw: forcesPanel },
		...trees,
		{ tab: "deals", title: "Others", draw: dealsPanel },
		{ tab: "realm", title: "Realm", draw: realmPanel },
	];
}

/** @param {Table} table */
export function startPanels(table) {
	const glossary = new Glossary(table.view.glossary ?? [], table.desk.rulebook);
	const panels = panelsOf(table);
	const tabs = panels.map(({ tab, title }) => button({ "data-tab": tab }, () => table.tab.set(tab), title));
	fill(box("tabs"), ...tabs);
	let shown = new AbortController();
	table.tab.watch((tab) => {
		const element = box("panel");
		const hadFocus = element.contains(document.activeElement);
		shown.abort();
		shown = new AbortController();
		box("table").dataset.tab = tab;
		for (const each of tabs) each.ariaCurrent = String(each.dataset.tab === tab);
		fill(element, ...(panels.find((panel) => panel.tab === tab)?.draw({ table, glossary, closed: shown.signal }) ?? []));
		element.scrollTo(0, 0);
		if (hadFocus) element.focus({ preventScroll: true });
	});
}
