import { complain } from "./toast.js";

/**
 * Runs one job at a time. Of those that come meanwhile it keeps only the last,
 * so that typing or pointing never piles up calls.
 */
export class Latest {
	/** @type {((stale: () => boolean) => Promise<void>) | undefined} */
	#waiting;
	#running = false;

	/** @param {(stale: () => boolean) => Promise<void>} job It should drop its result once it is stale. */
	run(job) {
		this.#waiting = job;
		if (!this.#running) void this.#work();
	}

	async #work() {
		this.#running = true;
		while (this.#waiting) {
			const job = this.#waiting;
			this.#waiting = undefined;
			await job(() => this.#waiting !== undefined).catch(complain);
		}
		this.#running = false;
	}
}
