// Hands the orders to a player who mails them. The password is typed here, and kept nowhere.

import { showDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { wordsOf } from "./toast.js";

/** @import { Table } from "./table.js" */
/** @import { Outlook } from "./types.js" */

/** Some mail programs cut a longer link short without a word. */
const LONGEST_LINK = 2000;

/** @param {Table} table */
export function exportedFingerprint(table) {
	const [turn, fingerprint] = (table.shelf.get("exported") ?? "").split(" ");
	return turn === String(table.view.turn) ? fingerprint : undefined;
}

/**
 * @param {Table} table
 * @param {Outlook} outlook
 * @param {() => void} exported
 */
export function offerExport(table, outlook, exported) {
	const { view } = table;
	const password = html("input", { id: "password", type: "password", autocomplete: "current-password" });
	const said = html("p", { id: "exported", "aria-live": "polite" });
	const [mail, download] = [html("a", { id: "mail", class: "button primary" }, "Write the mail"), html("a", { id: "download", class: "button" }, "Download")];
	const body = outlook.bare.trim();
	const text = () => `${view.opening.replace(`"${view.placeholder}"`, () => `"${password.value || view.placeholder}"`)}${body}\n${view.closing}`;
	const subject = `${view.game}: orders of faction ${view.faction.id} for turn ${view.turn + 1}`;
	const link = (/** @type {string} */ words) => `mailto:${encodeURIComponent(view.address ?? "").replace("%40", "@")}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(words.replaceAll("\n", "\r\n"))}`;
	const fitsLink = () => link(text()).length <= LONGEST_LINK;

	/** @param {string} words */
	const done = (words) => {
		table.shelf.put("exported", `${view.turn} ${outlook.fingerprint}`);
		said.textContent = words + (password.value ? "" : ` Put your password in place of ${view.placeholder}.`);
		exported();
	};
	/** @param {string} words */
	const copy = (words) => navigator.clipboard.writeText(text()).then(() => done(words), (error) => (said.textContent = `They were not copied: ${wordsOf(error)}`));
	const prepare = () => {
		mail.href = link(fitsLink() ? text() : "");
		download.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text())}`;
	};
	prepare();
	password.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
	password.addEventListener("input", prepare);
	download.download = `orders-${view.faction.id}-turn-${view.turn + 1}.txt`;
	download.addEventListener("click", () => done("Attach the file to a mail."));
	mail.addEventListener("click", () => (fitsLink() ? done("Send the mail that has opened.") : copy("The orders are too long for a link, so they were copied. Paste them into the mail.")));
	showDialog("Send your orders", [
		html("p", {}, `Mail them to ${view.address ?? "the game"}. They count once its answer says so.`),
		html("form", { method: "dialog" }, html("input", { hidden: true, autocomplete: "username", value: view.faction.id }), html("label", {}, "Your password ", password)),
		said,
	], [mail, button({ id: "copy" }, () => copy("Copied. Paste them into a mail."), "Copy"), download]);
}
