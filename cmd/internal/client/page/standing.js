// Keeps up with the game, which may go on while the page is open.

import * as api from "./api.js";
import { box, button, fill, html } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Table } from "./table.js" */

const POLL_MS = 60_000;

/** @param {Child[]} content */
function banner(...content) {
	fill(box("banner"), ...content);
	box("banner").hidden = content.length === 0;
}

function showLatest() {
	history.replaceState(null, "", location.pathname);
	location.reload();
}

/** @param {Table} table */
export async function refreshStanding(table) {
	try {
		table.standing.set(await api.standing());
	} catch (error) {
		const loggedOut = error instanceof api.Failure && error.status === api.UNKNOWN_PLAYER;
		if (loggedOut) banner("Your session has ended. The draft is kept. ", button({}, showLatest, "Log in again"));
	}
}

/** @param {Table} table */
export function followStanding(table) {
	const latest = button({ id: "latest" }, showLatest, "Show the latest report");
	const afresh = button({ id: "afresh" }, () => {
		table.draft.replace(table.view.template);
		table.draft.outdated = false;
		table.standing.set(table.standing.value);
	}, "Start afresh");
	table.standing.watch(({ edition, caveat, turns }) => {
		if (!turns?.includes(table.view.turn)) banner("The game master has undone this turn. Copy from the draft what you still need. ", latest);
		else if (edition !== table.edition) banner("The game has moved on, so this draft can't be filed any more. It stays with this report. ", latest);
		else if (table.view.turn !== turns?.at(-1)) banner("This is an earlier report. ", latest);
		else if (!table.view.playing) banner(html("b", {}, table.view.news?.[0]?.text ?? ""), " This is your last report.");
		else if (table.draft.outdated) banner("This draft was written before the report or the rules changed. Check it. ", afresh);
		else if (caveat) banner(caveat);
		else banner();
	});
	const refresh = () => document.hidden || refreshStanding(table);
	setInterval(refresh, POLL_MS);
	document.addEventListener("visibilitychange", refresh);
	addEventListener("focus", refresh);
}
