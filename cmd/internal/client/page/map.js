// The map: the server's picture, with a camera, a cursor and what is drawn over it.

import { Aimer } from "./aim.js";
import { Camera } from "./camera.js";
import { box, picture } from "./dom.js";
import { followPointers } from "./gestures.js";
import { overlay } from "./overlay.js";
import { Signal } from "./signal.js";

/** @import { Table } from "./table.js" */
/** @import { Hex, Point } from "./types.js" */

const ZOOM_STEP = 1.35;
const PAN_PIXELS = 80;
/** Shares of the window. */
const [MIDDLE, MOST, WHOLE] = [0.25, 0.75, 1];

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 }, ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 } };

/** @param {Table} table */
export function startMap(table) {
	const { board } = table.view;
	const frame = box("map");
	const sheet = picture(board.map);
	const cursor = new Signal(/** @type {Hex | undefined} */ (undefined));
	sheet.setAttribute("aria-hidden", "true");
	sheet.append(overlay(table, cursor));
	frame.append(sheet);

	const camera = new Camera(sheet, { x: board.width, y: board.height }, table.atlas.home()?.centre ?? { x: 0, y: 0 });
	const aimer = new Aimer(table);
	/** @type {Hex | undefined} A hex that is chosen on the map must not slide from under the finger. */
	let touched;
	/** @param {Hex | undefined} hex */
	const choose = (hex) => {
		touched = hex;
		if (hex && !aimer.choose(hex)) table.enter(hex);
	};
	followPointers(frame, camera, {
		tap: (point) => choose(table.atlas.under(point)),
		hover: (point) => aimer.point(point && table.atlas.under(point)),
	});
	box("zoom-in").addEventListener("click", () => camera.zoom(ZOOM_STEP));
	box("zoom-out").addEventListener("click", () => camera.zoom(1 / ZOOM_STEP));
	table.selection.watch((selection) => {
		cursor.set(undefined);
		if (selection) camera.reveal(selection.hex.centre, selection.hex === touched ? WHOLE : MIDDLE);
	});

	/** @param {Point} arrow */
	const moveCursor = (arrow) => {
		const from = cursor.value ?? table.selection.value?.hex ?? table.atlas.home();
		const hex = from && (stepFrom(table, from, arrow) ?? from);
		if (!hex) return;
		cursor.set(hex);
		camera.reveal(hex.centre, MOST);
		box("cursor").textContent = [hex.title, hex.city?.name, ...(hex.units ?? []).map((unit) => unit.name)].filter(Boolean).join(", ");
		aimer.point(hex);
	};
	frame.addEventListener("keydown", (event) => {
		const arrow = ARROWS[event.key];
		if (event.ctrlKey || event.metaKey || event.altKey) return;
		if (arrow && event.shiftKey) camera.pan({ x: -arrow.x * PAN_PIXELS, y: -arrow.y * PAN_PIXELS });
		else if (arrow) moveCursor(arrow);
		else if (event.key === "Enter" || event.key === " ") choose(cursor.value ?? table.selection.value?.hex ?? table.atlas.home());
		else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM_STEP);
		else if (event.key === "-") camera.zoom(1 / ZOOM_STEP);
		else return;
		event.preventDefault();
	});
}

/**
 * Finds the known hex that an arrow key leads to. Sideways it zigzags along a row.
 * @param {Table} table
 * @param {Hex} from
 * @param {Point} arrow
 */
function stepFrom(table, { at }, arrow) {
	if (arrow.x === 0) return table.atlas.at({ x: at.x, y: at.y + 2 * arrow.y });
	const zig = at.x % 2 === 0 ? 1 : -1;
	return table.atlas.at({ x: at.x + arrow.x, y: at.y + zig }) ?? table.atlas.at({ x: at.x + arrow.x, y: at.y - zig });
}
