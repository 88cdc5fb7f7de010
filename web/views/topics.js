// Topics and their links, as a picture and as a list.

import { get, post } from "../api.js";
import { ask, report } from "../dialog.js";
import { h, svg } from "../dom.js";
import { counted, oneLine } from "../format.js";
import { action, empty, forgetButton, heading, remarks } from "../parts.js";
import { href } from "../route.js";
import { arrange } from "./layout.js";

/** @import { Link, Route, View } from "../types.js" */
/** @typedef {{ project: string, topic: string, notes: number, links: number, x: number, y: number, width: number }} Topic */
/** @typedef {{ link: Link, ends: [Topic, Topic] }} Edge */

const MOST_DRAWN = 60;
const MOST_LISTED = 300;
const COLOURS = 6;

/** @param {Topic} topic */
const notesOf = ({ project, topic }) => href("notes", { project, topic });

/** @param {Topic[]} topics @param {Edge[]} edges */
function picture(topics, edges) {
  arrange(
    topics,
    edges.map(({ ends }) => ends),
  );
  const projects = [...new Set(topics.map(({ project }) => project))].sort();
  /** @param {string} project */
  const colour = (project) => `series-${projects.indexOf(project) % COLOURS}`;
  const lines = edges.map(({ link, ends: [a, b] }) =>
    svg(
      "line",
      { class: link.id ? "" : "implied", x1: a.x, y1: a.y, x2: b.x, y2: b.y },
      svg("title", "", link.label ?? ""),
    ),
  );
  const nodes = topics.map((topic) => {
    const radius = Math.min(22, 6 + 3 * Math.sqrt(topic.notes));
    const name = `${topic.topic} in ${topic.project}, ${counted(topic.notes, "note")}`;
    const light = () => {
      for (const [slot, { ends }] of edges.entries()) lines[slot]?.classList.toggle("lit", ends.includes(topic));
    };
    return svg(
      "a",
      { href: notesOf(topic), class: colour(topic.project), "aria-label": name, onpointerenter: light },
      svg("title", "", name),
      svg("circle", { cx: topic.x, cy: topic.y, r: radius }),
      svg("text", { x: topic.x, y: topic.y + radius + 16 }, oneLine(topic.topic, 24)),
    );
  });
  const [xs, ys] = [topics.map(({ x }) => x), topics.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 90, Math.min(...ys) - 40];
  const [width, height] = [Math.max(...xs) + 90 - left, Math.max(...ys) + 56 - top];
  const attributes = {
    viewBox: `${left} ${top} ${width} ${height}`,
    style: `max-width:${width * 1.15}px;min-width:${width * 0.75}px`,
    role: "group",
    "aria-label": "Linked topics",
  };
  const legend = projects.map((project) => h("li", "", h("i", `dot ${colour(project)}`), project));
  return h("figure", "card", h("div", "graph", svg("svg", attributes, lines, nodes)), h("ul", "legend", legend));
}

/** @param {Edge} edge */
function linkRow({ link, ends }) {
  const [from, to] = ends.map((end) => h("a", { href: notesOf(end) }, `${end.project}:${end.topic}`));
  const how = link.id ? (link.label ?? "linked with") : "shares its topic with";
  return h("li", "line", h("span", "", from, h("span", "muted", ` ${how} `), to), link.id && forgetButton(link.id));
}

/** @param {string[]} suggestions */
function addLink(suggestions) {
  const end = { hint: "project:topic", suggestions, required: true };
  const fields = [
    { name: "from", label: "From", ...end },
    { name: "to", label: "To", ...end },
    { name: "label", label: "How they are related" },
  ];
  ask({ title: "Link two topics", verb: "Link", fields }, async (values) => {
    report("Linked.", await post("links", { ...values, label: values.label || undefined }));
  });
}

/** @param {Route["params"]} params @returns {Promise<View>} */
export async function topics({ project }) {
  const [counts, { links }] = await Promise.all([get("topics"), get("links")]);
  /** @type {Map<string, Topic>} */
  const byName = new Map();
  /** Names are compared as the store compares them. @param {string} name */
  const topicNamed = (name) => {
    const key = name
      .toLowerCase()
      .replace(/['’]/g, "")
      .replace(/[\s_]+/g, " ");
    const [, project = "", topic = ""] = /^([^:]*):(.*)$/s.exec(name) ?? [];
    const found = byName.get(key) ?? {
      project,
      topic,
      notes: 0,
      links: 0,
      x: 0,
      y: 0,
      width: Math.min(24, topic.length) * 7,
    };
    byName.set(key, found);
    return found;
  };
  for (const count of counts.topics)
    if (count.topic) topicNamed(`${count.project}:${count.topic}`).notes += count.notes;
  /** @param {Topic} topic */
  const isChosen = (topic) => !project || topic.project === project;
  const edges = links
    .map((link) => /** @type {Edge} */ ({ link, ends: [link.from, link.to].map(topicNamed) }))
    .filter(({ ends }) => ends.some(isChosen));
  for (const end of edges.flatMap(({ ends }) => ends)) end.links++;
  const all = [...byName.values()].filter((topic) => isChosen(topic) || topic.links > 0);
  const drawn = all.toSorted((a, b) => b.links - a.links || b.notes - a.notes).slice(0, MOST_DRAWN);
  const names = [...byName.values()].map((topic) => `${topic.project}:${topic.topic}`);
  const isCut = all.length > drawn.length || edges.length > MOST_LISTED;
  return {
    title: "Topics",
    kinds: ["note", "link"],
    shown: () => {
      const graph = document.querySelector(".graph");
      graph?.scrollTo({ left: (graph.scrollWidth - graph.clientWidth) / 2 });
    },
    body: [
      heading(
        "Topics",
        "How subjects connect, within and across projects.",
        action("Link topics", () => addLink(names), { kind: "primary" }),
      ),
      remarks(
        isCut
          ? [`At most ${MOST_DRAWN} topics and ${MOST_LISTED} links are shown. Choose a project to see others.`]
          : [],
      ),
      drawn.length
        ? picture(
            drawn,
            edges.filter(({ ends }) => ends.every((end) => drawn.includes(end))),
          )
        : empty("No topics here", "Give a note a topic, and it appears."),
      edges.length > 0 && [h("h2", "divider", "Links"), h("ul", "rows", edges.slice(0, MOST_LISTED).map(linkRow))],
    ],
  };
}
