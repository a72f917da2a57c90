import { Atlas } from "./atlas.js";
import { Draft } from "./draft.js";
import { Latest } from "./latest.js";
import { Shelf } from "./shelf.js";
import { Signal } from "./signal.js";
import { complain } from "./toast.js";

/** @import { Desk } from "./api.js" */
/** @import { Change, Coord, Hex, Outlook, Sketch, Standing, Subject, View } from "./types.js" */

/** @typedef {Subject & {hex: Hex}} Selection */
/** @typedef {"here" | "forces" | "techs" | "policies" | "deals" | "realm" | "turn" | "text"} Tab */
/**
 * Who waits for a hex to be chosen. With a pattern, the hex fills its gap.
 * @typedef {{subject: Subject, pattern?: string}} Aiming
 */

/** All that the parts of the page share. */
export class Table {
	/** @type {Signal<Outlook | undefined>} */
	outlook = new Signal(/** @type {Outlook | undefined} */ (undefined));
	selection = new Signal(/** @type {Selection | undefined} */ (undefined));
	aiming = new Signal(/** @type {Aiming | undefined} */ (undefined));
	/** What an order that is not yet written would draw, in place of the outlook's. */
	proposal = new Signal(/** @type {Sketch | undefined} */ (undefined));
	tab = new Signal(/** @type {Tab} */ ("turn"));
	/** The line of the draft to put the cursor on. */
	wantedLine = new Signal(0);
	/** Set while the outlook is not yet that of the draft. */
	busy = new Signal(false);
	/** The draft that the outlook is of. */
	checked = /** @type {string | undefined} */ (undefined);
	/** The draft that this page has last filed. */
	filedDraft = /** @type {string | undefined} */ (undefined);
	#checks = new Latest();
	#changes = Promise.resolve();

	/**
	 * @param {Desk} desk
	 * @param {Standing} standing
	 * @param {View} view
	 */
	constructor(desk, standing, view) {
		this.desk = desk;
		this.view = view;
		this.standing = new Signal(standing);
		this.edition = standing.edition;
		this.atlas = new Atlas(view.board);
		this.shelf = new Shelf(standing.key);
		/** Whether orders can be written on this report. */
		this.open = view.playing && view.turn === standing.turns?.at(-1);
		this.draft = new Draft(this.shelf, view.turn, standing.edition, this.open ? (standing.filed?.text ?? view.template) : "");
		this.notes = new Signal(new Map(this.shelf.namesAfter("note/").map((place) => [place, this.shelf.get(`note/${place}`) ?? ""])));
		if (this.open) this.draft.text.watch((draft) => this.#check(draft));
	}

	/** @param {string} draft */
	#check(draft) {
		this.busy.set(true);
		this.#checks.run(async (stale) => {
			try {
				const outlook = await this.desk.check({ draft });
				if (stale()) return;
				this.checked = draft;
				this.outlook.set(outlook);
			} finally {
				if (!stale()) this.busy.set(false);
			}
		});
	}

	/**
	 * Has the server edit the draft. Changes wait for one another, and none undoes typing.
	 * @param {Change} change
	 */
	change(change) {
		const seen = this.checked;
		this.busy.set(true);
		this.#changes = this.#changes.then(async () => {
			for (;;) {
				const draft = this.draft.text.value;
				// A line's number holds only for the text that its button was made from.
				if ((change.drop || change.repeat) && draft !== seen) return;
				const edited = await this.desk.edit({ draft, ...change });
				if (draft === this.draft.text.value) return this.draft.replace(edited.draft);
			}
		}).catch(complain).then(() => this.#check(this.draft.text.value));
		return this.#changes;
	}

	/** Resolves once the changes that have been asked for are in the draft. */
	settled() {
		return this.#changes;
	}

	/**
	 * Shows a unit, a city or a hex. An own unit then waits for a hex.
	 * @param {Subject & {place?: Coord}} what
	 */
	show({ unit, city, place }) {
		const hex = this.atlas.hexOf({ unit, city }) ?? this.atlas.at(place);
		if (!hex) return;
		const found = hex.units?.find((u) => u.id === unit);
		this.selection.set({ hex, unit: found?.id, city: !found && hex.city?.id === city ? city : undefined });
		this.aiming.set(this.open && found?.own ? { subject: { unit } } : undefined);
		this.tab.set("here");
	}

	/**
	 * Shows a hex, and of what is the player's there the first.
	 * @param {Hex} hex
	 */
	enter(hex) {
		if (hex.city?.own) this.show({ city: hex.city.id });
		else this.show({ unit: hex.units?.find((unit) => unit.own)?.id, place: hex.at });
	}

	/** @param {Subject} subject */
	ordersOf({ unit, city }) {
		return this.outlook.value?.sheets?.find((sheet) => sheet.unit === unit && sheet.city === city)?.orders ?? [];
	}

	/**
	 * @param {string} place
	 * @param {string} text
	 */
	note(place, text) {
		const notes = this.notes.value;
		if (text.trim()) notes.set(place, text);
		else notes.delete(place);
		this.shelf.put(`note/${place}`, notes.get(place));
		this.notes.set(notes);
	}
}
