// A live page's connection to the referee that served it.

/** @import { Notice } from "hannan/live/notice.js" */

const NOTICES = {
  lost: "The referee cannot be reached, so this page is out of date. It keeps trying.",
  closed: "The referee has closed. These results are final.",
  refused: "Open the whole link that the referee printed when it last started.",
};

const RETRY_MILLISECONDS = 2000;

/** The referee says something every 20 seconds. A network that has gone says nothing at all. */
const LONGEST_SILENCE_MILLISECONDS = 45_000;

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
 * The result of a step on a connection, or null if that fails. It is cut if the step takes too long.
 * @template Result
 * @param {Promise<Result>} step
 * @param {AbortController} connection
 */
function unlessLost(step, connection) {
  const alarm = setTimeout(() => connection.abort(), LONGEST_SILENCE_MILLISECONDS);
  return step.catch(() => null).finally(() => clearTimeout(alarm));
}

/**
 * The data of server-sent events, until they end. Of those that come together, only the newest.
 * `EventSource` would read them, but cannot send a token and does not notice silence.
 * @param {ReadableStream} body
 * @param {AbortController} connection
 */
async function* readEvents(body, connection) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const part = await unlessLost(reader.read(), connection);
    if (!part || part.done) {
      return;
    }
    const events = (unread + part.value).split("\n\n");
    unread = events.pop() ?? "";
    const newest = events.findLast((event) => event.startsWith("data: "));
    if (newest) {
      yield newest.slice("data: ".length);
    }
  }
}

/**
 * Draws each snapshot for as long as the page is open, and reconnects when it must.
 * @template Snapshot
 * @param {Notice} notice Says so while there is no contact.
 * @param {(snapshot: Snapshot) => void} draw
 * @param {(snapshot: Snapshot) => boolean} isFinal Whether it has all that there will ever be.
 */
export async function follow(notice, draw, isFinal) {
  takeToken();
  addEventListener("hashchange", takeToken);
  let whenLost = NOTICES.lost;
  for (;;) {
    const connection = new AbortController();
    const response = await unlessLost(
      request("/events", { signal: connection.signal }),
      connection,
    );
    if (response?.ok && response.body) {
      notice.say("");
      for await (const data of readEvents(response.body, connection)) {
        const snapshot = JSON.parse(data);
        whenLost = isFinal(snapshot) ? NOTICES.closed : NOTICES.lost;
        draw(snapshot);
      }
    }
    notice.say(response?.status === UNAUTHORIZED ? NOTICES.refused : whenLost);
    await pause(RETRY_MILLISECONDS);
  }
}
