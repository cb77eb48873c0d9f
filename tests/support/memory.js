// How much memory a page and its workers hold.

/** Lists each WebAssembly memory of the thread in `wasmMemories`. */
function noteMemories() {
  globalThis.wasmMemories = [];
  const exports = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports").get;
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      const all = exports.call(this);
      if (all.memory && !globalThis.wasmMemories.includes(all.memory)) globalThis.wasmMemories.push(all.memory);
      return all;
    },
  });
}

/** Call it before the page opens. It gives a function that collects the garbage and measures, in bytes and counts. */
export async function watchMemory(page) {
  await page.addInitScript(noteMemories);
  await page.addInitScript((prelude) => {
    window.Worker = class extends Worker {
      constructor(url) {
        const source = `${prelude}; importScripts(${JSON.stringify(new URL(url, location.href))})`;
        super(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      }
    };
  }, `(${noteMemories})()`);
  const session = await page.context().newCDPSession(page);
  const wasmBytes = (thread) => thread.evaluate(() => globalThis.wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  return async () => {
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
    const { usedSize: scripts } = await session.send("Runtime.getHeapUsage");
    const workers = await Promise.all(page.workers().map(wasmBytes));
    return { nodes, listeners, scripts, page: await wasmBytes(page), workers: workers.reduce((sum, bytes) => sum + bytes, 0) };
  };
}
