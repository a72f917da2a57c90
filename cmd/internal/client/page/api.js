// The page's calls. Their addresses are relative, so that it can live under any path.

/** @import { Aim, Completions, Edited, Menu, Outlook, Question, Receipt, Standing, View } from "./types.js" */

export class Failure extends Error {
	/**
	 * @param {number} status
	 * @param {string} text
	 * @param {boolean} [canLogIn]
	 */
	constructor(status, text, canLogIn = false) {
		super(text);
		this.status = status;
		this.canLogIn = canLogIn;
	}
}

export const UNKNOWN_PLAYER = 401;
export const MOVED_ON = 409;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function send(method, path, body) {
	const request = { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) };
	const response = await fetch(path, request).catch(() => {
		throw new Failure(0, "Turnpost does not answer. Your draft is kept in this browser.");
	});
	if (response.ok) return response;
	/** @type {{error?: string, log_in?: boolean}} */
	const said = await response.json().catch(() => ({}));
	throw new Failure(response.status, said.error ?? `The server answers ${response.status}.`, said.log_in);
}

/** @returns {Promise<Standing>} */
export const standing = async () => (await send("GET", "desk/standing")).json();

/**
 * @param {number} faction
 * @param {string} password
 */
export const logIn = (faction, password) => send("POST", "session", { faction, password });

export const logOut = () => send("DELETE", "session");

/** The calls about one turn's report. */
export class Desk {
	/** @param {number} turn */
	constructor(turn) {
		this.path = `desk/${turn}/`;
		this.report = this.path + "report.html";
		this.rulebook = this.path + "rulebook.html";
	}

	/**
	 * @param {string} call
	 * @param {Question} question
	 */
	async #ask(call, question) {
		return (await send("POST", this.path + call, question)).json();
	}

	/** @type {() => Promise<View>} */
	view = async () => (await send("GET", this.path + "view")).json();
	/** @type {(question: Question) => Promise<Outlook>} */
	check = (question) => this.#ask("check", question);
	/** @type {(question: Question) => Promise<Menu>} */
	menu = (question) => this.#ask("menu", question);
	/** @type {(question: Question) => Promise<Edited>} */
	edit = (question) => this.#ask("edit", question);
	/** @type {(question: Question) => Promise<Aim>} */
	aim = (question) => this.#ask("aim", question);
	/** @type {(question: Question) => Promise<Completions>} */
	complete = (question) => this.#ask("complete", question);
	/** @type {(question: Question) => Promise<Receipt>} */
	file = (question) => this.#ask("file", question);
}
