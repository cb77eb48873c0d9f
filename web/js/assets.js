// Reads the WebAssembly modules: files beside the hosted page, or text inside the one-file page.

/** The settings that the build put on this script's tag. The one-file page has none. */
const settings = document.currentScript?.dataset ?? {};

/**
 * The name of one of an edition's files on the hosted site.
 *
 * @param {EditionName} edition
 * @param {"page" | "engine" | "glue" | "worker"} part
 */
function fileOf(edition, part) {
  return settings[edition]?.split(" ").find((name) => name.startsWith(part));
}

/**
 * @param {EditionName} edition
 * @param {"page" | "engine"} part
 * @returns {Promise<ArrayBuffer>}
 */
async function readWasm(edition, part) {
  const file = fileOf(edition, part);
  if (file) return (await fetchFile(file)).arrayBuffer();
  const text = atob(document.getElementById(`${part}-wasm`)?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/**
 * Filled by each edition's script, which the one-file page has inline.
 *
 * @type {Partial<Record<EditionName, EditionGlue>>}
 */
const glue = {};

const readGlue = oncePerEdition(async (edition) => {
  const src = fileOf(edition, "glue");
  if (src) {
    const script = Object.assign(document.createElement("script"), { src });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
  }
  const loaded = glue[edition];
  if (!loaded) throw new Error(src);
  return loaded;
});

/**
 * Does `work` once for each edition, or again after it has failed.
 *
 * @template T
 * @param {(edition: EditionName) => Promise<T>} work
 * @returns {(edition: EditionName) => Promise<T>}
 */
function oncePerEdition(work) {
  /** @type {Partial<Record<EditionName, Promise<T>>>} */
  const results = {};
  return (edition) =>
    (results[edition] ??= work(edition).catch((error) => {
      delete results[edition];
      throw error;
    }));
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
