// Undo, and the keys that work anywhere on the page.

import { box } from "./dom.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function startKeys(table) {
	const { draft } = table;
	box("undo").addEventListener("click", () => draft.undo());
	box("redo").addEventListener("click", () => draft.redo());
	draft.text.watch(() => {
		box("undo").toggleAttribute("disabled", !draft.canUndo);
		box("redo").toggleAttribute("disabled", !draft.canRedo);
	});

	/** @type {Record<string, () => void>} */
	const letters = {
		n: () => box("next").click(),
		g: () => document.getElementById("go")?.click(),
		m: () => box("map").focus(),
		p: () => box("panel").focus(),
		o: () => table.wantedLine.set(draft.text.value.split("\n").length),
	};
	document.addEventListener("keydown", (event) => {
		const target = event.target instanceof Element ? event.target : document.body;
		const typing = target.matches("input, textarea, select");
		const key = event.key.toLowerCase();
		if (target.closest("dialog") || event.altKey) return;
		if (key === "escape") {
			if (typing && !event.defaultPrevented) box("next").focus();
			return table.aiming.set(undefined);
		}
		if (event.ctrlKey || event.metaKey) {
			// Other fields have the browser's own undo.
			if ((typing && target !== box("draft")) || (key !== "z" && key !== "y")) return;
			if (key === "y" || event.shiftKey) draft.redo();
			else draft.undo();
		} else if (!typing && Object.hasOwn(letters, key)) letters[key]?.();
		else return;
		event.preventDefault();
	});
}
