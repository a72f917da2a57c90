// What is drawn over the map: the preview, the notes and the chosen hex.

import { keyOf } from "./atlas.js";
import { fill, svg } from "./dom.js";

/** @import { Signal } from "./signal.js" */
/** @import { Table } from "./table.js" */
/** @import { Coord, Hex, Point, Route, Strike } from "./types.js" */

const OUTLINE = "M-15 -26h30l15 26-15 26h-30l-15-26z";

/**
 * @param {Point} at
 * @param {string} kind
 * @param {SVGElement[]} shapes
 */
const placed = (at, kind, ...shapes) => svg("g", { class: kind, transform: `translate(${at.x} ${at.y})` }, ...shapes);

/** @type {(hex: Hex | undefined, kind: string) => SVGElement | undefined} */
const ring = (hex, kind) => hex && placed(hex.centre, kind, svg("path", { d: OUTLINE }));

/**
 * @param {Table} table
 * @param {Signal<Hex | undefined>} cursor
 */
export function overlay(table, cursor) {
	const [notes, rings, sketch] = [svg("g"), svg("g"), svg("g")];
	table.notes.watch((all) => {
		const noted = table.atlas.hexes.filter((hex) => all.has(keyOf(hex.at)));
		fill(notes, ...noted.map((hex) => placed(hex.centre, "note", svg("path", { d: "M14 -13h11v8l-4 4h-7z" }))));
	});
	const drawRings = () => {
		const selection = table.selection.value;
		const worked = selection?.city ? (selection.hex.city?.worked ?? []) : [];
		fill(rings, ...worked.map((at) => ring(table.atlas.at(at), "worked")), ring(selection?.hex, "chosen"), ring(cursor.value, "cursor"));
	};
	const drawSketch = () => fill(sketch, ...sketched(table));
	cursor.watch(drawRings);
	table.selection.watch(drawRings);
	for (const signal of [table.selection, table.outlook, table.proposal]) signal.watch(drawSketch);
	return svg("g", { class: "overlay" }, notes, rings, sketch);
}

/** @param {Table} table */
function sketched(table) {
	const sketch = table.proposal.value ?? table.outlook.value?.sketch ?? {};
	/** @param {Coord} at */
	const centre = (at) => table.atlas.at(at)?.centre;
	const routes = sketch.routes ?? [];
	/** @param {Route} route */
	const isChosen = (route) => route.unit !== undefined && route.unit === table.selection.value?.unit;
	return [
		...(sketch.cities ?? []).map((at) => ring(table.atlas.at(at), "founded")),
		...routes.filter((route) => !isChosen(route)).map((route) => drawRoute(route, centre, false)),
		...(sketch.strikes ?? []).map((strike) => drawStrike(strike, centre)),
		...routes.filter(isChosen).map((route) => drawRoute(route, centre, true)),
	];
}

/**
 * Draws a line, with the number of each turn where it ends.
 * @param {Route} route
 * @param {(at: Coord) => Point | undefined} centre
 * @param {boolean} chosen
 */
function drawRoute(route, centre, chosen) {
	const steps = route.steps ?? [];
	const points = [route.from, ...steps.map((step) => step.place)].flatMap((at) => centre(at) ?? []);
	const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
	const stops = steps.filter((step, i) => step.turn !== steps[i + 1]?.turn).map((step) => {
		const at = centre(step.place);
		return at && placed(at, "stop", svg("circle", { r: 8 }), svg("text", { y: 3.5 }, String(step.turn)));
	});
	const end = points.at(-1);
	return svg("g", { class: chosen ? "route chosen" : "route" },
		svg("polyline", { class: "casing", points: line }), svg("polyline", { points: line }), ...stops,
		chosen && end && svg("text", { class: "summary", x: end.x, y: end.y + 24 }, route.summary));
}

/**
 * @param {Strike} strike
 * @param {(at: Coord) => Point | undefined} centre
 */
function drawStrike(strike, centre) {
	const [from, to] = [centre(strike.from), centre(strike.to)];
	return from && to && svg("g", { class: "strike" },
		svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
		placed(to, "target", svg("circle", { r: 17 }), svg("path", { d: "M-23 0h11m24 0h11M0 -23v11m0 24v11" })));
}
