// Moving from scene to scene without loading the page again, which is far quicker.

/** Opens a link as the Back button would. */
export const visit = (page, query) =>
  page.evaluate((query) => {
    history.pushState(null, "", `?${query}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, query);

/** Waits until a view is on screen, and no job has run for some frames. */
export async function settle(page, timeout = 20_000) {
  const waitUntilQuiet = async (timeout) => {
    const deadline = performance.now() + timeout;
    for (let quiet = 0; quiet < 4; await new Promise(requestAnimationFrame)) {
      if (performance.now() > deadline) return false;
      const isBusy = !document.querySelector("main > *") || document.querySelector("[aria-busy=true], [role=progressbar]");
      quiet = isBusy ? 0 : quiet + 1;
    }
    return true;
  };
  return page.evaluate(waitUntilQuiet, timeout);
}

export const DEMONSTRATIONS = ["oil", "supplies", "queens", "triangle", "maze", "prime-ring", "dna"];
