// Starts the page. Another turn, or a new one, loads it afresh.

import * as api from "./api.js";
import { startDecisions } from "./decisions.js";
import { box } from "./dom.js";
import { startEditor } from "./editor.js";
import { startHeader } from "./header.js";
import { startKeys } from "./keys.js";
import { awaitLogin } from "./login.js";
import { startMap } from "./map.js";
import { startPanels } from "./panel.js";
import { startSending } from "./sending.js";
import { followStanding } from "./standing.js";
import { Table } from "./table.js";
import { wordsOf } from "./toast.js";

const query = new URLSearchParams(location.search);

async function admitted() {
	try {
		return await api.standing();
	} catch (error) {
		if (!(error instanceof api.Failure && error.canLogIn)) throw error;
		await awaitLogin();
		return api.standing();
	}
}

async function start() {
	// The key has become a cookie, and need not stay in the browser's history.
	if (query.has("key")) history.replaceState(null, "", location.pathname);
	const standing = await admitted();
	const turn = standing.turns?.find((kept) => String(kept) === query.get("turn")) ?? standing.turns?.at(-1) ?? 0;
	const desk = new api.Desk(turn);
	const table = new Table(desk, standing, await desk.view());
	box("table").hidden = false;
	box("steps").hidden = !table.open;
	table.busy.watch((busy) => (box("table").ariaBusy = String(busy)));
	for (const startPart of [startHeader, followStanding, startMap, startPanels, startEditor, startDecisions, startSending, startKeys]) startPart(table);
}

start().catch((error) => {
	box("broken").textContent = wordsOf(error);
	box("broken").hidden = false;
});
