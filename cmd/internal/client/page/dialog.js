import { button, fill, html, part } from "./dom.js";

/** @import { Child } from "./dom.js" */

export const closeDialog = () => part("dialog", HTMLDialogElement).close();

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Child[]} actions
 */
export function showDialog(title, content, actions = []) {
	const dialog = part("dialog", HTMLDialogElement);
	const close = button({ id: "close" }, closeDialog, actions.length > 0 ? "Back" : "Close");
	fill(dialog, html("h2", { id: "dialog-title" }, title), ...content, html("footer", {}, ...actions, close));
	if (!dialog.open) dialog.showModal();
}
