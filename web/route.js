// Addresses. They live in the fragment, so no query reaches a proxy's log by way of the page's own URL.

import { encode } from "./api.js";

/** @import { Item, Query, Route } from "./types.js" */

/** @returns {Route} */
export function current() {
  const [, name, query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { name: name || "overview", params: Object.fromEntries(new URLSearchParams(query)) };
}

/** The address of a view, in the chosen project unless `params` has another. @param {string} name @param {Query} params */
export function href(name, params = {}) {
  return `#/${name}${encode({ project: current().params.project, ...params })}`;
}

/** This address with some parameters changed, from its first page. @param {Query} params */
export function here(params) {
  const route = current();
  return href(route.name, { ...route.params, offset: undefined, ...params });
}

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/** Where an item is read. @param {Pick<Item, "id" | "kind" | "thread">} item @param {Query} match What to mark in a message. */
export function placeOf({ id, kind, thread }, match = {}) {
  if (kind === "message") return href("session", { id, ...match });
  if (kind === "session") return href("session", { id });
  if (kind === "mail") return href("thread", { id: thread ?? id });
  return href(kind === "card" ? "card" : "item", { id });
}
