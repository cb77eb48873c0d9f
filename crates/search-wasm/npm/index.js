import initialise, { race as raceInWasm, solve as solveInWasm } from "./engine.js";
import base64 from "./engine-wasm.js";

const text = atob(base64);
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
await initialise({ module_or_path: bytes });

/** @type {typeof import("./index.d.ts").race} */
export const race = (request) => raceInWasm(request);

/** @type {typeof import("./index.d.ts").solve} */
export const solve = (request) => solveInWasm(request);
