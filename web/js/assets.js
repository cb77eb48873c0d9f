// Reads the WebAssembly modules: files beside the hosted page, or text inside the one-file page.

/** The settings that the build put on this script's tag. The one-file page has none. */
const settings = document.currentScript?.dataset ?? {};

/**
 * @param {"page-wasm" | "engine-wasm"} id
 * @returns {Promise<ArrayBuffer>}
 */
async function readWasm(id) {
  const element = document.getElementById(id);
  if (element instanceof HTMLLinkElement) {
    return (await fetchFile(element.href)).arrayBuffer();
  }
  const text = atob(element?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/** @param {string} url */
async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** @param {unknown} error */
function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
