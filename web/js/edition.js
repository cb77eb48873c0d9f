// Loads and starts an edition of the page: the light one, which only races puzzles, or the whole.

/** Leaves the network and the main thread to the race while it gets going. */
const PREFETCH_DELAY_MILLIS = 1000;

/** @type {EditionName} */
let runningEdition = "whole";

const compilePage = oncePerEdition(async (edition) =>
  WebAssembly.compile(await readWasm(edition, "page")),
);

/** A frame's host may send any scene at any time, so a frame starts whole. */
function firstEdition() {
  const view = new URLSearchParams(location.search).get("view") ?? "race";
  return settings.light && view === "race" && window.parent === window ? "light" : "whole";
}

/** @param {EditionName} edition */
async function loadEdition(edition) {
  // The page reports an engine that fails to load when it first needs one.
  const engine = prepareEngine(edition).catch(() => {});
  const [module, { page }] = await Promise.all([compilePage(edition), readGlue(edition), engine]);
  return () => page()({ module_or_path: module });
}

/**
 * @param {EditionName} edition
 * @param {() => void} [makeRoom] called at the last moment
 */
async function startEdition(edition, makeRoom) {
  const mount = await loadEdition(edition);
  makeRoom?.();
  runningEdition = edition;
  await mount();
}

/** @returns {Promise<string | undefined>} the cause of a failure */
function loadWhole() {
  return loadEdition("whole").then(() => undefined, causeOf);
}

async function prefetchWhole() {
  if (runningEdition === "whole") return;
  await new Promise((resolve) => setTimeout(resolve, PREFETCH_DELAY_MILLIS));
  await loadWhole();
}

/**
 * Both editions draw the same header, so the focus can stay where it was in it.
 *
 * @param {string | undefined} press the id of a button
 * @param {() => void} closeLight
 */
async function replaceLightEdition(press, closeLight) {
  const controls = () => Array.from(document.querySelectorAll("header :is(a, button)"));
  let focused = -1;
  await startEdition("whole", () => {
    focused = controls().findIndex((control) => control === document.activeElement);
    closeLight();
    // Yew marks the element that it draws into as its own.
    const root = document.getElementById("app");
    root?.replaceWith(root.cloneNode());
  });
  const button = press ? document.getElementById(press) : null;
  const control = button ?? controls()[focused];
  if (control instanceof HTMLElement) control.focus();
  button?.click();
}
