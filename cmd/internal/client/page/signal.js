/**
 * A value that tells of its changes.
 * @template T
 */
export class Signal {
	/** @type {Set<(value: T) => void>} */
	#watchers = new Set();

	/** @param {T} value */
	constructor(value) {
		this.value = value;
	}

	/** @param {T} value */
	set(value) {
		this.value = value;
		for (const watcher of [...this.#watchers]) {
			if (this.#watchers.has(watcher)) watcher(value);
		}
	}

	/**
	 * Calls a watcher now, and on each change until told to stop.
	 * @param {(value: T) => void} watcher
	 * @param {AbortSignal} [until]
	 */
	watch(watcher, until) {
		this.#watchers.add(watcher);
		until?.addEventListener("abort", () => this.#watchers.delete(watcher));
		watcher(this.value);
	}
}
