// A live page's connection to the referee that served it.

/** @typedef {"open" | "lost" | "refused"} Contact */

const RETRY_MILLISECONDS = 2000;
const UNAUTHORIZED = 401;

/** Moves the link's token out of the address bar, which a whole room may be reading. */
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) {
    sessionStorage.setItem("token", token);
    history.replaceState(null, "", location.pathname);
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
function request(path, options) {
  const token = sessionStorage.getItem("token");
  return fetch(path, { ...options, headers: token ? { Authorization: `Bearer ${token}` } : {} });
}

/**
 * Throws an error with the referee's own words if it refuses.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function ask(path, options) {
  const response = await request(path, options).catch(() => {
    throw new Error("the referee cannot be reached");
  });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Reads server-sent events until they end. `EventSource` would, but cannot send a token.
 * @param {Response} response
 * @param {(data: string) => void} take
 */
async function readEvents(response, take) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (reader) {
    const part = await reader.read().catch(() => null);
    if (!part?.value) {
      return;
    }
    const events = (unread + part.value).split("\n\n");
    unread = events.pop() ?? "";
    const newest = events.filter((event) => event.startsWith("data: ")).pop();
    if (newest) {
      take(newest.slice("data: ".length));
    }
  }
}

/**
 * Draws each snapshot for as long as the page is open, and reconnects when it must.
 * @template Snapshot
 * @param {(snapshot: Snapshot) => void} draw
 * @param {(contact: Contact) => void} tell
 */
export async function follow(draw, tell) {
  takeToken();
  addEventListener("hashchange", takeToken);
  for (;;) {
    const response = await request("/events").catch(() => null);
    if (response?.ok) {
      tell("open");
      await readEvents(response, (data) => draw(JSON.parse(data)));
    }
    tell(response?.status === UNAUTHORIZED ? "refused" : "lost");
    await pause(RETRY_MILLISECONDS);
  }
}
