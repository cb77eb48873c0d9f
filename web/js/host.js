// What a frame learns of its host: messages, and whether it is on show.
//
// A deck posts "slide:start" as soon as its frame has loaded, before WebAssembly is running.
// So the parent's messages are kept until the page listens.

const MOST_WAITING_MESSAGES = 100;

/** @type {unknown[]} */
const waitingMessages = [];
/** @type {((message: unknown) => void) | undefined} */
let hostListener;

addEventListener("message", ({ source, data }) => {
  if (parent === window || source !== parent) return;
  if (hostListener) hostListener(data);
  else if (waitingMessages.push(data) > MOST_WAITING_MESSAGES) waitingMessages.shift();
});

/** @param {((message: unknown) => void) | undefined} listener replaces any earlier one */
function listenToHost(listener) {
  hostListener = listener;
  if (listener) for (const message of waitingMessages.splice(0)) listener(message);
}

/** @type {((isVisible: boolean) => void) | undefined} */
let visibilityListener;
let isOnScreen = true;
const reportVisibility = () => visibilityListener?.(isOnScreen && !document.hidden);
// A frame's document is not "hidden" while it is scrolled away or on another slide.
const screenWatcher = new IntersectionObserver((changes) => {
  isOnScreen = changes[changes.length - 1].isIntersecting;
  reportVisibility();
});
document.addEventListener("visibilitychange", reportVisibility);

/** @param {((isVisible: boolean) => void) | undefined} listener replaces any earlier one */
function watchVisibility(listener) {
  visibilityListener = listener;
  screenWatcher.disconnect();
  if (listener) screenWatcher.observe(document.documentElement);
}
