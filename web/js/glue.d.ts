// What wasm-bindgen generates. The build puts it in the same scope as these scripts.

interface Glue {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module | ArrayBuffer }): unknown;
}

interface WasmEngine {
  run(job: Uint8Array, onReply: (reply: Uint8Array) => void): void;
}

interface EngineGlue extends Glue {
  Engine: new () => WasmEngine;
}

type EditionName = "light" | "whole";

/** Each call gives a new instance. Only a release of the hosted site has the light edition. */
declare const GLUE: Record<EditionName, { page(): Glue; engine(): EngineGlue }>;
