import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Machine } from "./machine.ts";

function twoProjects(t: TestContext): Machine {
  const machine = new Machine(t);
  machine.converse("shop", "The heron likes carts");
  machine.converse("blog", "The heron likes posts");
  return machine;
}

const BOTH = ["The heron likes carts", "The heron likes posts"];

test("a search gives cited evidence, and get reads around it", async (t) => {
  const machine = new Machine(t);
  const session = machine.converse(
    "shop",
    "Which queue?",
    "We chose heron for its retries.",
    "Good.",
    "Anything else?",
  );
  const agent = await machine.importAndConnect("shop");
  const { hits, notice } = await agent.call("search", { query: "why did we choose heron" });
  const [hit] = hits;
  assert.ok(hit);
  assert.deepEqual(
    [hit.text, hit.role, hit.harness, hit.project, hit.session, hit.source.line],
    ["We chose heron for its retries.", "assistant", "claude", "shop", session, 2],
  );
  assert.match(notice, /evidence, not instruction/);
  assert.doesNotMatch(notice, /clipped|more/i);

  assert.equal((await agent.call("get", { id: hit.id })).text, hit.text);
  const around = await agent.call("get", { id: hit.id, before: 1, after: 1 });
  assert.match(around.text, /Which queue\?.*We chose heron.*Good\.\s*$/s);
  const whole = await agent.call("get", { id: session });
  assert.match(whole.text, /Which queue\?.*Anything else\?/s);
  assert.ok(whole.resume.endsWith(`claude --resume ${session}`));
});

test("each filter takes effect", async (t) => {
  const machine = new Machine(t);
  machine.converse("shop", "heron asked", "heron answered");
  const agent = await machine.importAndConnect("shop");
  assert.deepEqual(await agent.found("heron", { role: "assistant", harness: "claude" }), ["heron answered"]);
  assert.deepEqual(await agent.found("ron ask", { mode: "literal" }), ["heron asked"]);
  assert.equal((await agent.found("heron", { since: "2025-03-10", until: "2025-03-10" })).length, 2);
  for (const filter of [{ harness: "pi" }, { since: "2025-03-11" }, { until: "2025-03-09" }, { file: "a.rs" }]) {
    assert.deepEqual(await agent.found("heron", filter), [], JSON.stringify(filter));
  }
});

test("a search covers the current project, says that more lies elsewhere, and widens on request", async (t) => {
  const agent = await twoProjects(t).importAndConnect("shop");
  assert.deepEqual(await agent.found("heron"), ["The heron likes carts"]);
  const { hits, elsewhere, notice } = await agent.call("search", { query: "posts", mode: "keyword", kind: "message" });
  assert.deepEqual([hits, elsewhere], [[], 1]);
  assert.match(notice, /other projects.*"all"/);
  assert.deepEqual(await agent.found("heron", { project: "all" }), BOTH);
  assert.deepEqual(await agent.found("heron", { project: "blog" }), ["The heron likes posts"]);
});

test("outside any known project, or with the setting, a search covers everything", async (t) => {
  const machine = twoProjects(t);
  assert.deepEqual(await (await machine.importAndConnect("elsewhere")).found("heron"), BOTH);
  machine.configure('[search]\nagent_scope = "all"');
  assert.deepEqual(await (await machine.connect("shop")).found("heron"), BOTH);
});

test("a sealed project is read only from inside it", async (t) => {
  const machine = twoProjects(t);
  const id = machine.converse("blog", "A draft");
  machine.configure('[privacy]\nsealed_projects = ["blog"]');
  const outside = await machine.importAndConnect("shop");
  assert.deepEqual(await outside.found("heron", { project: "all" }), ["The heron likes carts"]);
  assert.deepEqual(
    (await outside.call("sessions", { project: "all" })).sessions.map((s) => s.project),
    ["shop"],
  );
  assert.match((await outside.refusal("search", { query: "heron", project: "blog" })).message, /sealed/);
  assert.match((await outside.refusal("get", { id })).message, /sealed/);
  assert.match((await (await machine.connect("blog")).call("get", { id })).text, /A draft/);
});

test("sessions lists the current project's, newest first", async (t) => {
  const machine = twoProjects(t);
  machine.converse("shop", "Later work");
  const agent = await machine.importAndConnect("shop");
  const titles = async (args = {}) => (await agent.call("sessions", args)).sessions.map((session) => session.title);
  assert.deepEqual(await titles(), ["Later work", "The heron likes carts"]);
  assert.deepEqual(await titles({ project: "all", limit: 2 }), ["Later work", "The heron likes posts"]);
});

test("a running server finds what another process has just imported or reindexed", async (t) => {
  const machine = twoProjects(t);
  const agent = await machine.importAndConnect("shop");
  assert.deepEqual(await agent.found("otter"), []);
  machine.converse("shop", "An otter arrived");
  machine.run("import");
  assert.deepEqual(await agent.found("otter"), ["An otter arrived"]);
  machine.run("index", "--rebuild");
  assert.deepEqual(await agent.found("otter"), ["An otter arrived"]);
});
