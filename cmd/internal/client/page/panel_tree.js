// The techs or the policies, each to the right of what it requires.

import { button, html, svg } from "./dom.js";

/** @import { Scope } from "./panel.js" */
/** @import { Node as Branch, Point, Tree } from "./types.js" */

const CELL = { x: 196, y: 100 };
const CARD = { x: 164, y: 90 };

/** @type {Record<Branch["state"], string>} */
const STATES = { had: "yours", queued: "queued", open: "", later: "later" };

/**
 * Gives each its corner. Within a column they follow the rows of what they require.
 * @param {Branch[]} branches
 */
function layOut(branches) {
	/** @type {Map<string, Point>} */
	const corners = new Map();
	/** @param {Branch} branch */
	const pull = ({ requires = [] }) => requires.reduce((sum, key) => sum + (corners.get(key)?.y ?? 0), 0) / Math.max(1, requires.length);
	for (let depth = 0; corners.size < branches.length; depth++) {
		const column = branches.filter((branch) => branch.depth === depth).sort((a, b) => pull(a) - pull(b));
		column.forEach((branch, i) => corners.set(branch.key, { x: depth * CELL.x, y: i * CELL.y }));
	}
	return corners;
}

/** @type {(from: Point, to: Point) => SVGElement} */
const edge = (from, to) => {
	const [x1, y1, x2, y2] = [from.x + CARD.x, from.y + CARD.y / 2, to.x, to.y + CARD.y / 2];
	return svg("path", { d: `M${x1} ${y1}C${x1 + 24} ${y1} ${x2 - 24} ${y2} ${x2} ${y2}` });
};

/**
 * @param {Scope} scope
 * @param {Tree} tree
 */
export function treePanel(scope, tree) {
	const branches = tree.nodes ?? [];
	const corners = layOut(branches);
	const width = Math.max(...[...corners.values()].map(({ x }) => x)) + CELL.x;
	const height = Math.max(...[...corners.values()].map(({ y }) => y)) + CELL.y;
	const cornerOf = (/** @type {string} */ key) => corners.get(key) ?? { x: 0, y: 0 };
	const edges = branches.flatMap((branch) => (branch.requires ?? []).map((key) => edge(cornerOf(key), cornerOf(branch.key))));
	const cards = branches.map((branch) => card(scope, branch, cornerOf(branch.key)));
	const frontier = cards[branches.findIndex((branch) => branch.state === "open" || branch.state === "queued")];
	requestAnimationFrame(() => frontier?.scrollIntoView({ block: "nearest", inline: "center" }));
	return [html("p", { class: "dim" }, tree.advice), html("div", { class: "tree" }, svg("svg", { width, height, "aria-hidden": "true" }, ...edges), ...cards)];
}

/**
 * @param {Scope} scope
 * @param {Branch} branch
 * @param {Point} corner
 */
function card({ table, glossary, closed }, branch, corner) {
	const given = () => table.ordersOf({}).find((order) => order.text === branch.order);
	const toggle = () => table.change(given() ? { drop: given()?.line } : { add: branch.order });
	const cost = [STATES[branch.state], branch.state !== "had" && branch.cost].filter(Boolean).join(": ");
	const choose = button({ "data-order": branch.order, disabled: !table.open || !branch.order, title: branch.does }, toggle,
		html("b", {}, branch.name), html("small", {}, cost), html("small", { class: "does" }, branch.does));
	table.outlook.watch(() => (choose.ariaPressed = String(Boolean(given()))), closed);
	const element = html("div", { class: branch.state }, choose, glossary.help(branch.anchor, branch.name));
	Object.assign(element.style, { left: `${corner.x}px`, top: `${corner.y}px`, width: `${CARD.x}px`, height: `${CARD.y}px` });
	return element;
}
