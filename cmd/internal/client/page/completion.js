// Offers words while the player types. Tab or a click takes one, and Enter one that the arrows have chosen.

import { box, fill, html } from "./dom.js";
import { Latest } from "./latest.js";

/** @import { Table } from "./table.js" */
/** @import { Completions } from "./types.js" */

/**
 * @param {Table} table
 * @param {HTMLTextAreaElement} field
 */
export function startCompletion(table, field) {
	const list = box("completions");
	const calls = new Latest();
	/** @type {Completions} */
	let offered = { typed: "" };
	let chosen = -1;

	const close = () => {
		calls.run(async () => {});
		list.hidden = true;
		field.removeAttribute("aria-activedescendant");
	};
	/** @param {number} i */
	const take = (i) => {
		const word = offered.choices?.[i]?.value;
		if (word === undefined) return;
		field.setRangeText(word + " ", field.selectionStart - offered.typed.length, field.selectionStart, "end");
		field.dispatchEvent(new Event("input"));
	};
	const draw = () => {
		fill(list, ...(offered.choices ?? []).map((choice, i) => {
			const item = html("li", { id: `completion${i}`, role: "option", "aria-selected": String(i === chosen) }, choice.value, html("small", {}, choice.label));
			item.addEventListener("pointerdown", (event) => event.preventDefault()); // the field keeps the focus
			item.addEventListener("click", () => take(i));
			return item;
		}));
		list.hidden = !offered.choices;
		if (chosen >= 0) field.setAttribute("aria-activedescendant", `completion${chosen}`);
		placeUnderCursor(list, field);
		list.children[chosen]?.scrollIntoView({ block: "nearest" });
	};
	/** @param {boolean} always Even on a line that is still empty. */
	const ask = (always) => {
		const before = field.value.slice(0, field.selectionStart);
		close();
		if (!always && /(^|\n)\s*$/.test(before)) return fill(box("usage"));
		calls.run(async (stale) => {
			const answer = await table.desk.complete({ draft: before });
			if (stale()) return;
			[offered, chosen] = [answer, -1];
			draw();
			const forms = answer.forms ?? [];
			fill(box("usage"), ...forms.map((form) => html("code", {}, form.syntax)), forms.length === 1 && forms[0]?.help);
		});
	};

	field.addEventListener("input", () => ask(false));
	field.addEventListener("blur", close);
	field.addEventListener("click", close);
	field.addEventListener("keydown", (event) => {
		const count = list.hidden ? 0 : (offered.choices?.length ?? 0);
		if (event.key === " " && event.ctrlKey) ask(true);
		else if (count > 0 && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
			chosen = event.key === "ArrowDown" ? (chosen + 1) % count : (Math.max(chosen, 0) + count - 1) % count;
			draw();
		} else if (count > 0 && ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && chosen >= 0))) take(Math.max(chosen, 0));
		else if (count > 0 && event.key === "Escape") close();
		else return close();
		event.preventDefault();
	});
}

/**
 * @param {HTMLElement} list
 * @param {HTMLTextAreaElement} field
 */
function placeUnderCursor(list, field) {
	const line = box("backdrop").children[field.value.slice(0, field.selectionStart).split("\n").length - 1];
	if (!(line instanceof HTMLElement)) return;
	const top = line.offsetTop - field.scrollTop;
	const fitsBelow = top + line.offsetHeight + list.offsetHeight <= field.clientHeight || top < list.offsetHeight;
	list.style.top = `${fitsBelow ? top + line.offsetHeight : top - list.offsetHeight}px`;
}
