// The way out for the orders, and whether they have taken it.

import * as api from "./api.js";
import { remarks } from "./cards.js";
import { closeDialog, showDialog } from "./dialog.js";
import { box, button, fill, html, section } from "./dom.js";
import { exportedFingerprint, offerExport } from "./export.js";
import { refreshStanding } from "./standing.js";
import { wordsOf } from "./toast.js";

/** @import { Table } from "./table.js" */
/** @import { Mode, Outlook } from "./types.js" */

/** @typedef {(draft: string, outlook: Outlook) => Promise<void>} Send */

/** @type {Record<Mode, string>} */
const LABELS = { solo: "End turn", offline: "Send orders", hosted: "File orders" };

/** @param {Table} table */
export function startSending(table) {
	const { mode } = table.standing.value;
	const draw = () => {
		const [text, kind] = status(table);
		fill(box("filed"), html("span", { class: kind }, text), filedElsewhere(table));
	};
	for (const signal of [table.outlook, table.standing, table.busy]) signal.watch(draw);
	box("send").textContent = LABELS[mode];
	/** @param {unknown} error */
	const failed = (error) => showDialog("Nothing was sent", [html("p", {}, wordsOf(error))]);
	/** @type {Send} */
	const send = async (draft, outlook) => (mode === "offline" ? offerExport(table, outlook, draw) : file(table, draft).catch(failed));
	box("send").addEventListener("click", () => table.settled().then(() => confirm(table, send)).catch(failed));
}

/**
 * @param {Table} table
 * @returns {[text: string, kind: string]}
 */
function status(table) {
	const { mode, filed, edition } = table.standing.value;
	const fingerprint = table.outlook.value?.fingerprint;
	if (mode === "solo" || !fingerprint) return ["", ""];
	if (table.checked !== table.draft.text.value) return table.busy.value ? ["Checking …", "dim"] : ["Not checked", "bad"];
	if (mode === "offline") {
		const exported = exportedFingerprint(table);
		if (!exported) return ["Not sent", "bad"];
		return exported === fingerprint ? ["Handed to you to mail", "good"] : ["Changed since you took it", "bad"];
	}
	if (edition !== table.edition) return ["Too late to file", "bad"];
	if (!filed) return ["Not filed", "bad"];
	// A fingerprint can't tell one password from another.
	const same = filed.fingerprint === fingerprint && (!table.draft.hasSecret || table.filedDraft === table.checked);
	return same ? ["Filed", "good"] : ["Differs from what is filed", "bad"];
}

/**
 * Leads to the orders on file, which may have come by mail or from another device.
 * @param {Table} table
 */
function filedElsewhere(table) {
	const { filed, edition, mode } = table.standing.value;
	if (mode !== "hosted" || !filed || edition !== table.edition || filed.fingerprint === table.outlook.value?.fingerprint) return undefined;
	const take = () => {
		table.draft.replace(filed.text);
		closeDialog();
	};
	const when = filed.at ? `Filed on ${new Date(filed.at).toLocaleString()}.` : "";
	const show = () => showDialog("The orders on file", [html("p", {}, when), html("pre", {}, filed.text)], [button({ id: "take-filed" }, take, "Put them in place of the draft")]);
	return button({ id: "show-filed", class: "plain term" }, show, "Show");
}

/**
 * Sends the draft, but asks first if some of it will fail, or someone die.
 * @param {Table} table
 * @param {Send} send
 */
async function confirm(table, send) {
	const draft = table.draft.text.value;
	const outlook = await table.desk.check({ draft });
	const { marks = [], losses = [] } = outlook;
	const faults = marks.filter((mark) => mark.grave && mark.line).map((mark) => ({ text: `Line ${mark.line}, "${mark.order}": ${mark.text}` }));
	if (faults.length + losses.length === 0) return send(draft, outlook);
	showDialog("Do you mean that?", [section("These orders will not be done", remarks(faults)), section("Losses are foreseen", remarks(losses))],
		[button({ id: "anyway", class: "primary" }, () => send(draft, outlook), `${box("send").textContent} all the same`)]);
}

/**
 * @param {Table} table
 * @param {string} draft
 */
async function file(table, draft) {
	closeDialog();
	box("send").toggleAttribute("disabled", true);
	try {
		const receipt = await table.desk.file({ draft, edition: table.edition });
		if (receipt.status !== "refused" && table.standing.value.mode === "solo") return location.reload();
		if (receipt.status !== "refused") table.filedDraft = draft;
		await refreshStanding(table);
		showDialog(receipt.status === "refused" ? "Not filed" : "Filed", [html("pre", {}, receipt.text)]);
	} catch (error) {
		if (error instanceof api.Failure && (error.status === api.MOVED_ON || error.status === api.UNKNOWN_PLAYER)) await refreshStanding(table);
		throw error;
	} finally {
		box("send").toggleAttribute("disabled", false);
	}
}
