/** @import { Board, City, Coord, Hex, Point, Subject, Unit } from "./types.js" */

/** @param {Coord} at */
export const keyOf = (at) => `${at.x},${at.y}`;

/** A point of the map's picture is in a hex if it is this near the centre. */
const HEX_RADIUS = 34;

/** Finds what is on the board. */
export class Atlas {
	/** @type {Map<string, Hex>} */
	#byPlace = new Map();
	/** @type {Map<number, {unit: Unit, hex: Hex}>} */
	units = new Map();
	/** @type {Map<number, {city: City, hex: Hex}>} */
	cities = new Map();

	/** @param {Board} board */
	constructor(board) {
		this.hexes = board.hexes ?? [];
		for (const hex of this.hexes) {
			this.#byPlace.set(keyOf(hex.at), hex);
			for (const unit of hex.units ?? []) this.units.set(unit.id, { unit, hex });
			if (hex.city) this.cities.set(hex.city.id, { city: hex.city, hex });
		}
	}

	/** @param {Coord | undefined} at */
	at(at) {
		return at && this.#byPlace.get(keyOf(at));
	}

	/** @param {Subject} subject */
	hexOf(subject) {
		return (this.units.get(subject.unit ?? 0) ?? this.cities.get(subject.city ?? 0))?.hex;
	}

	/** @param {Subject} subject */
	nameOf(subject) {
		const unit = this.units.get(subject.unit ?? 0)?.unit;
		const city = this.cities.get(subject.city ?? 0)?.city;
		return unit ? `${unit.name} (${unit.id})` : `${city?.name} [${city?.id}]`;
	}

	/** @param {Point} point */
	under(point) {
		/** @param {Hex} hex */
		const distance = (hex) => Math.hypot(hex.centre.x - point.x, hex.centre.y - point.y);
		return this.hexes.filter((hex) => distance(hex) < HEX_RADIUS).sort((a, b) => distance(a) - distance(b))[0];
	}

	/** The hex to look at first. */
	home() {
		return this.hexes.find((hex) => hex.city?.own) ?? this.hexes.find(hasOwn) ?? this.hexes[0];
	}
}

/** @param {Hex} hex */
export const hasOwn = (hex) => Boolean(hex.city?.own || hex.units?.some((unit) => unit.own));
