import { logIn } from "./api.js";
import { box, part } from "./dom.js";
import { wordsOf } from "./toast.js";

/** Shows the form, and resolves once someone has logged in by it. */
export function awaitLogin() {
	const form = part("login", HTMLFormElement);
	form.hidden = false;
	form.querySelector("input")?.focus();
	return new Promise((resolve) => {
		form.addEventListener("submit", async (event) => {
			event.preventDefault();
			const fields = new FormData(form);
			try {
				await logIn(Number(fields.get("faction")), String(fields.get("password")));
				form.remove();
				resolve(undefined);
			} catch (error) {
				box("login-fault").textContent = wordsOf(error);
			}
		});
	});
}
