// Facts on a timeline.

import { get, post } from "../api.js";
import { ask, report } from "../dialog.js";
import { h } from "../dom.js";
import { DAY, date } from "../format.js";
import {
  action,
  chips,
  empty,
  filter,
  filters,
  forgetButton,
  heading,
  pager,
  projectField,
  remarks,
  runs,
} from "../parts.js";
import { here } from "../route.js";

/** @import { Fact, Field, Route, View } from "../types.js" */

const FACTS = 200;

function add() {
  /** @type {Field[]} */
  const fields = [
    { name: "subject", label: "Subject", hint: "checkout", required: true },
    { name: "predicate", label: "Relation", hint: "runs on", required: true },
    { name: "object", label: "Value", hint: "Node 22", required: true },
    projectField(),
    { name: "from", label: "From", type: "date" },
    { name: "until", label: "Until", type: "date" },
  ];
  ask({ title: "New fact", verb: "Save", fields }, async (values) => {
    report(
      "Saved.",
      await post("facts", { ...values, from: values.from || undefined, until: values.until || undefined }),
    );
  });
}

/** @param {Fact} fact */
function change({ subject, predicate, project }) {
  /** @type {Field[]} */
  const fields = [
    { name: "object", label: "New value", required: true },
    { name: "from", label: "From (now, if empty)", type: "date" },
  ];
  ask(
    {
      title: `${subject} ${predicate} …`,
      about: "Every value that holds then ends, and stays on the timeline.",
      verb: "Change",
      fields,
    },
    async ({ object, from }) => {
      report(
        "Changed.",
        await post("facts/supersede", { subject, predicate, project, object, from: from || undefined }),
      );
    },
  );
}

/** @param {Fact} fact */
function end({ subject, predicate, object, project }) {
  /** @type {Field[]} */
  const fields = [{ name: "until", label: "Last day (now, if empty)", type: "date" }];
  ask({ title: `End “${subject} ${predicate} ${object}”`, verb: "End", fields }, async ({ until }) => {
    report("Ended.", await post("facts/end", { subject, predicate, object, project, until: until || undefined }));
  });
}

/** A date that was given without a time is stored as midnight in UTC. @param {string} time */
const day = (time) => date(time.replace(/T00:00:00(\.0+)?Z$/, "T00:00:00"));

/** @param {Fact} fact @param {(time: number) => number} position From 0 to 100. */
function line(fact, position) {
  const { id, predicate, object, from, until, current } = fact;
  const [left, right] = [from ? position(Date.parse(from)) : 0, until ? position(Date.parse(until)) : 100];
  const period = [from && `from ${day(from)}`, until && `until ${day(until)}`].filter(Boolean).join(" ") || "always";
  const bar = h("i", {
    class: `span${from ? "" : " open-start"}${until ? "" : " open-end"}`,
    style: `left:${left}%;width:${right - left}%`,
  });
  /** @param {string} text @param {(fact: Fact) => void} act */
  const whileCurrent = (text, act) => current && action(text, () => act(fact), { key: `${text} ${id}`, kind: "quiet" });
  return h(
    "li",
    { class: current ? "fact current" : "fact", tabindex: -1, "data-row": true, "data-key": id },
    h(
      "div",
      "",
      h("span", "muted", `${predicate} `),
      h("a", { href: here({ entity: object }) }, object),
      h(
        "small",
        "",
        `${period} · ${fact.project}`,
        h("span", "unseen", current ? ", holds now" : ", does not hold now"),
      ),
    ),
    h("div", { class: "track", "aria-hidden": "true" }, bar),
    h("div", "hover-actions", whileCurrent("Change", change), whileCurrent("End", end), forgetButton(id)),
  );
}

/** @param {Fact[]} facts */
function timeline(facts) {
  const today = (Math.floor(Date.now() / DAY) + 1) * DAY;
  const times = facts
    .flatMap(({ from, until }) => [from, until].map((time) => Date.parse(time ?? "")))
    .filter(Number.isFinite);
  const [first, last] = [Math.min(today - 30 * DAY, ...times), Math.max(today, ...times)];
  /** A margin at each side leaves room for what has no start or no end. @param {number} time */
  const position = (time) => 6 + (86 * (time - first)) / (last - first);
  const sorted = facts.toSorted((a, b) => a.subject.localeCompare(b.subject) || a.predicate.localeCompare(b.predicate));
  const subjects = runs(sorted, (fact) => fact.subject).map(([entity, own]) =>
    h(
      "section",
      "card",
      h("h2", "", h("a", { href: here({ entity }) }, entity)),
      h(
        "ul",
        "",
        own.map((fact) => line(fact, position)),
      ),
    ),
  );
  const axis = h(
    "div",
    { class: "axis", "aria-hidden": "true" },
    h("div", "", h("span", "", date(first)), h("span", "now", "today")),
  );
  return h("div", { class: "timeline", style: `--now:${position(today)}%` }, axis, subjects);
}

/** @param {Route["params"]} params @returns {Promise<View>} */
export async function facts({ project, entity, as_of, offset }) {
  const page = await get("facts", { project, entity, as_of, offset, limit: FACTS });
  return {
    title: "Facts",
    kinds: ["fact"],
    body: [
      heading("Facts", "What was true, and when.", action("New fact", add, { kind: "primary" })),
      filters(filter("as_of", "Time", { "": "Past and present", now: "True now" }), chips("entity")),
      remarks(page.warnings),
      page.facts.length
        ? timeline(page.facts)
        : empty("No facts here", "A fact is a statement with dates, such as who owns a service."),
      pager(page, FACTS),
    ],
  };
}
