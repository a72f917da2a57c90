// Turns the mouse and fingers into pans, zooms and taps.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./types.js" */

/** A pointer that strays further than this, in pixels, drags. */
const TAP_SLACK = 8;
/** How far a wheel turns, in pixels, to zoom by a factor of e. */
const WHEEL_PIXELS = 400;
const LINE_PIXELS = 30;

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {HTMLElement} frame
 * @param {Camera} camera
 * @param {{tap: (point: Point) => void, hover: (point: Point | undefined) => void}} on Points are the picture's.
 */
export function followPointers(frame, camera, on) {
	/** @type {Map<number, Point>} */
	const down = new Map();
	/** @type {Point | undefined} Where a press began, while it may still be a tap. */
	let pressed;

	frame.addEventListener("pointerdown", (event) => {
		if (event.button !== 0) return;
		frame.setPointerCapture(event.pointerId);
		down.set(event.pointerId, pointOf(event));
		pressed = down.size === 1 ? pointOf(event) : undefined;
	});
	frame.addEventListener("pointermove", (event) => {
		const [was, now] = [down.get(event.pointerId), pointOf(event)];
		if (!was) return on.hover(camera.pointAt(now));
		if (pressed && distance(pressed, now) < TAP_SLACK) return;
		pressed = undefined;
		const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
		if (other) camera.zoom(distance(now, other) / Math.max(1, distance(was, other)), other);
		else camera.pan({ x: now.x - was.x, y: now.y - was.y });
		down.set(event.pointerId, now);
	});
	frame.addEventListener("pointerup", (event) => {
		if (down.delete(event.pointerId) && pressed) on.tap(camera.pointAt(pressed));
	});
	frame.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
	frame.addEventListener("pointerleave", () => on.hover(undefined));
	frame.addEventListener("wheel", (event) => {
		event.preventDefault();
		const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * LINE_PIXELS;
		camera.zoom(Math.exp(-pixels / WHEEL_PIXELS), pointOf(event));
	}, { passive: false });
}
