import { hasOwn } from "./atlas.js";
import { remarks } from "./cards.js";
import { box, button, fill, html } from "./dom.js";
import { Latest } from "./latest.js";

/** @import { Table } from "./table.js" */
/** @import { Aim, Hex, Option, Subject } from "./types.js" */

/** Turns a hex that is chosen for a unit into its order. */
export class Aimer {
	#table;
	#calls = new Latest();
	#box = box("aim");
	/** @type {Hex | undefined} */
	#pointed;
	/** Set while options are awaited or shown, which pointing must not disturb. */
	#asking = false;

	/** @param {Table} table */
	constructor(table) {
		this.#table = table;
		table.tab.watch((tab) => tab !== "here" && table.aiming.set(undefined));
		table.aiming.watch((aiming) => {
			this.#calls.run(async () => {});
			this.#asking = false;
			this.#pointed = undefined;
			table.proposal.set(undefined);
			this.#box.hidden = !aiming;
			if (aiming) this.#say(`${table.atlas.nameOf(aiming.subject)}: choose a hex${aiming.pattern ? "" : " or an enemy"}.`);
		});
	}

	/**
	 * @param {string} text
	 * @param {Node[]} more
	 */
	#say(text, ...more) {
		const cancel = button({ id: "aim-cancel", "aria-label": "Cancel", title: "Cancel (Esc)" }, () => this.#table.aiming.set(undefined), "×");
		fill(this.#box, html("p", {}, html("span", {}, text), cancel), ...more);
	}

	/**
	 * Shows the way to a hex, before it is chosen.
	 * @param {Hex | undefined} hex
	 */
	point(hex) {
		const { aiming, desk, draft, proposal } = this.#table;
		const unit = aiming.value?.pattern ? undefined : aiming.value?.subject.unit;
		if (!unit || this.#asking || hex === this.#pointed) return;
		this.#pointed = hex;
		this.#calls.run(async (stale) => {
			const aim = hex && (await desk.aim({ draft: draft.text.value, unit, at: hex.at }));
			if (!stale()) proposal.set(aim?.options?.[0]?.sketch);
		});
	}

	/**
	 * Takes a hex, and reports whether anyone was waiting for one.
	 * @param {Hex} hex
	 */
	choose(hex) {
		const table = this.#table;
		if (!table.aiming.value) return false;
		const { subject, pattern } = table.aiming.value;
		if (pattern) {
			this.#write(subject, pattern.replace("{0}", `${hex.at.x} ${hex.at.y}`));
			return true;
		}
		this.#asking = true;
		this.#calls.run(async (stale) => {
			const aim = await table.desk.aim({ draft: table.draft.text.value, unit: subject.unit, at: hex.at });
			const only = aim.plain && !hasOwn(hex) ? aim.options?.[0] : undefined;
			if (stale()) return;
			if (only) this.#write(subject, only.order);
			else if (!aim.options && hex === table.selection.value?.hex) table.aiming.set(undefined);
			else this.#offer(subject, hex, aim);
		});
		return true;
	}

	/**
	 * @param {Subject} subject
	 * @param {string} order
	 */
	#write(subject, order) {
		void this.#table.change({ ...subject, add: order });
		this.#table.aiming.set(undefined);
	}

	/**
	 * @param {Subject} subject
	 * @param {Hex} hex
	 * @param {Aim} aim
	 */
	#offer(subject, hex, aim) {
		const table = this.#table;
		/** @param {Option} option */
		const row = (option) => {
			const take = button({ class: "primary", "data-order": option.order }, () => this.#write(subject, option.order), option.label);
			for (const event of ["focus", "pointerenter"]) take.addEventListener(event, () => table.proposal.set(option.sketch));
			const reckoning = option.reckoning && html("details", {}, html("summary", {}, "How that is reckoned"), remarks(option.reckoning));
			return html("li", {}, take, remarks(option.gist), reckoning);
		};
		const look = button({ id: "aim-look" }, () => table.enter(hex), "Look at that hex instead");
		this.#say(aim.refusal || (aim.options ? hex.title : "The unit can't go there."), html("ul", {}, ...(aim.options ?? []).map(row), html("li", {}, look)));
		this.#asking = Boolean(aim.options);
		table.proposal.set(aim.options?.[0]?.sketch);
		this.#box.querySelector("ul")?.querySelector("button")?.focus({ preventScroll: true });
	}
}
