// Stands in for what wasm-bindgen generates, so that index.js can be checked before a build.
export { race, solve } from "./index.js";
export default function initialise(options: { module_or_path: Uint8Array }): Promise<unknown>;
