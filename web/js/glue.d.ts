// What wasm-bindgen generates. The build makes one script of it for each edition.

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

/** Each call gives a new instance. */
interface EditionGlue {
  page(): Glue;
  engine(): EngineGlue;
}
