// Follows the stream of changes. EventSource cannot send a token, so the stream is read with fetch.

import { request } from "./api.js";

const LONGEST_PAUSE_MS = 15_000;

/**
 * Reads events until the stream ends.
 * @param {Response} response @param {(fields: Record<string, string>) => void} receive
 */
async function read(response, receive) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const events = (unread + chunk.value).split(/\r?\n\r?\n/);
    unread = events.pop() ?? "";
    for (const event of events) {
      receive(Object.fromEntries([...event.matchAll(/^(\w+): ?([^\r\n]*)/gm)].map(([, name, value]) => [name, value])));
    }
  }
}

/**
 * Calls `changed` with the kinds of record that arrive, or with none if anything may have.
 * @param {(kinds?: string[]) => void} changed @param {(isLive: boolean) => void} connected
 */
export function follow(changed, connected) {
  let stop = new AbortController();
  const listen = async () => {
    stop.abort();
    // A browser opens only six connections to a server, so a hidden tab gives its own up.
    if (document.hidden) return;
    stop = new AbortController();
    const { signal } = stop;
    for (let pause = 500; !signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        const response = await request("events", {}, { signal });
        pause = 500;
        connected(true);
        changed();
        await read(response, ({ event, data = "{}" }) => {
          if (event === "change") changed(JSON.parse(data).kinds);
          if (event === "mail") changed(["mail"]);
        });
      } catch {
        if (!signal.aborted) connected(false);
      }
      await new Promise((resume) => setTimeout(resume, pause));
    }
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}
