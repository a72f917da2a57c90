/** @import { Point } from "./types.js" */

const NEAREST = 3.5;
const FARTHEST = 0.15;

/** Which part of the map's picture is in the window. */
export class Camera {
	#sheet;
	#size;
	#middle;
	#scale = innerWidth > 700 ? 1.15 : 0.9;

	/**
	 * @param {SVGSVGElement} sheet
	 * @param {Point} size
	 * @param {Point} middle
	 */
	constructor(sheet, size, middle) {
		this.#sheet = sheet;
		this.#size = size;
		this.#middle = middle;
		new ResizeObserver(() => this.#apply()).observe(sheet.parentElement ?? sheet);
		this.#apply();
	}

	#apply() {
		const { width, height } = this.#sheet.getBoundingClientRect();
		const x = clamp(this.#middle.x, 0, this.#size.x);
		const y = clamp(this.#middle.y, 0, this.#size.y);
		this.#middle = { x, y };
		const [w, h] = [width / this.#scale, height / this.#scale];
		this.#sheet.setAttribute("viewBox", `${x - w / 2} ${y - h / 2} ${w} ${h}`);
	}

	/**
	 * Finds the point of the picture that is at a point of the screen.
	 * @param {Point} screen
	 */
	pointAt(screen) {
		const frame = this.#sheet.getBoundingClientRect();
		return {
			x: this.#middle.x + (screen.x - frame.x - frame.width / 2) / this.#scale,
			y: this.#middle.y + (screen.y - frame.y - frame.height / 2) / this.#scale,
		};
	}

	/** @param {Point} pixels How far the picture is dragged. */
	pan(pixels) {
		this.#middle = { x: this.#middle.x - pixels.x / this.#scale, y: this.#middle.y - pixels.y / this.#scale };
		this.#apply();
	}

	/**
	 * @param {number} factor
	 * @param {Point} [screen] What is under it stays there.
	 */
	zoom(factor, screen) {
		const fixed = screen ? this.pointAt(screen) : this.#middle;
		const scale = clamp(this.#scale * factor, FARTHEST, NEAREST);
		const shrink = this.#scale / scale;
		this.#middle = { x: fixed.x + (this.#middle.x - fixed.x) * shrink, y: fixed.y + (this.#middle.y - fixed.y) * shrink };
		this.#scale = scale;
		this.#apply();
	}

	/**
	 * Brings a point to the middle, unless it is near enough.
	 * @param {Point} point
	 * @param {number} share How much of the window's width and height is near enough.
	 */
	reveal(point, share) {
		const { width, height } = this.#sheet.getBoundingClientRect();
		/** @type {(offset: number, room: number) => boolean} */
		const outside = (offset, room) => Math.abs(offset) * this.#scale > (room * share) / 2;
		if (outside(point.x - this.#middle.x, width) || outside(point.y - this.#middle.y, height)) this.#middle = point;
		this.#apply();
	}
}

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
