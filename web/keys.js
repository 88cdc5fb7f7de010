// The keyboard. Moving through a list moves the real focus, so a screen reader follows.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { go, href } from "./route.js";
import { SECTIONS } from "./sections.js";

const CHORD_MS = 1_500;

export function showKeys() {
  const keys = [
    [["/"], "Search"],
    [["j", "k"], "Next, previous (also ↓ and ↑ in a list)"],
    [["Enter"], "Open"],
    [["Esc"], "Back to the search box, or close"],
    [["Ctrl", "Enter"], "Save a form"],
    ...SECTIONS.map(({ key, title }) => [["g", key], title]),
  ];
  const entries = keys.map(([pressed, meaning]) => [
    h(
      "dt",
      "",
      [pressed].flat().map((key) => h("kbd", "", key)),
    ),
    h("dd", "", meaning),
  ]);
  const close = h("footer", "", h("button", { onclick: () => dialog.close() }, "Close"));
  const dialog = openDialog("Keyboard", [h("dl", "keys", entries), close]);
}

/** Focuses the next or previous row, and says whether there was one. @param {1 | -1} step */
export function move(step) {
  const rows = [...document.querySelectorAll("main [data-row]")].filter((row) => row.checkVisibility());
  const at = rows.findLastIndex((row) => row.contains(document.activeElement));
  const next = at < 0 ? rows.find((row) => row.getBoundingClientRect().top >= 0) : rows[at + step];
  if (!(next instanceof HTMLElement)) return false;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
  return true;
}

/** @param {HTMLInputElement} search */
export function listenToKeys(search) {
  let chordStart = Number.NEGATIVE_INFINITY;
  const toSearch = () => {
    search.focus();
    search.select();
  };
  /** Acts on a key, and says whether it was ours. @param {KeyboardEvent} event */
  const handle = ({ key, target, ctrlKey, metaKey, altKey, timeStamp }) => {
    if (ctrlKey || metaKey || altKey) return key === "k" && !altKey && (toSearch() ?? true);
    if (target === search) return key === "ArrowDown" && move(1);
    if (!(target instanceof Element) || target.matches("input, textarea, select")) return false;
    const section = timeStamp - chordStart < CHORD_MS && SECTIONS.find((own) => own.key === key);
    const isInList = target.matches("a[data-row]");
    chordStart = key === "g" ? timeStamp : Number.NEGATIVE_INFINITY;
    if (section) go(href(section.name));
    else if (key === "/" || key === "Escape") toSearch();
    else if (key === "?") showKeys();
    else if (key === "j" || (key === "ArrowDown" && isInList)) move(1);
    else if (key === "k") move(-1);
    else if (key === "ArrowUp" && isInList) move(-1) || toSearch();
    else return false;
    return true;
  };
  document.addEventListener("keydown", (event) => {
    if (!event.isComposing && !document.querySelector("dialog[open]") && handle(event)) event.preventDefault();
  });
}
