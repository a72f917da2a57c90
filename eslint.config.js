import js from "@eslint/js";
import globals from "globals";

export default [
	{ ignores: ["internal/browsertest/firefox.js"] }, // Firefox's settings, and no program
	js.configs.recommended,
	{
		files: ["cmd/internal/client/page/*.js"],
		languageOptions: { globals: globals.browser },
		rules: {
			eqeqeq: "error",
			"no-var": "error",
			"prefer-const": "error",
			// Players' words must stay text.
			"no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
		},
	},
];
