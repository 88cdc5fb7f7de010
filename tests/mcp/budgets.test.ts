import assert from "node:assert/strict";
import { test } from "node:test";
import { type Agent, type Answer, Machine } from "./machine.ts";

const LIST_BYTES = 16_000;
const PAGE_BYTES = 32_000;

/** Follows `next_offset` to the end. Each page must fit the budget and say plainly whether more exists. */
async function pages(agent: Agent, tool: string, args: object, budget: number): Promise<Answer[]> {
  const all: Answer[] = [];
  for (let offset: number | undefined = 0; offset !== undefined; offset = all.at(-1)?.next_offset) {
    const page = await agent.call(tool, { ...args, offset });
    assert.ok(page.bytes <= budget, `${page.bytes} bytes`);
    assert.equal(page.notice.match(/again with offset (\d+)/)?.[1], page.next_offset?.toString(), page.notice);
    assert.ok((page.next_offset ?? Number.POSITIVE_INFINITY) > offset, "paging must advance");
    all.push(page);
  }
  return all;
}

test("hits past the byte budget are clipped, and paging reaches each once", async (t) => {
  const machine = new Machine(t);
  machine.converse("shop", ...Array.from({ length: 60 }, (_, turn) => `heron ${turn} ${"数据库 ".repeat(300)}`));
  const agent = await machine.importAndConnect("shop");
  for (const mode of ["keyword", "literal"]) {
    const all = await pages(agent, "search", { query: "heron", mode, kind: "message", limit: 1000 }, LIST_BYTES);
    assert.match(all[0]?.notice ?? "", /clipped to fit the byte budget/);
    const ids = all.flatMap((page) => page.hits.map((hit) => hit.id));
    assert.deepEqual([ids.length, new Set(ids).size], [60, 60], mode);
  }
});

test("a long message gives a passage marked as clipped, and get pages through all of it", async (t) => {
  const machine = new Machine(t);
  const long = `${'🪶 "数据"\u0001\n'.repeat(9000)}The heron is at the end.`;
  machine.converse("shop", "Go on", long);
  const agent = await machine.importAndConnect("shop");
  const { hits, notice } = await agent.call("search", { query: "heron", mode: "keyword" });
  assert.match(hits[0]?.text ?? "", /The heron is at the end/);
  assert.equal(hits[0]?.clipped?.total_chars, [...long].length);
  assert.match(notice, /clipped.*`get`/);
  for (const size of [{}, { max_chars: 10_000_000 }]) {
    const all = await pages(agent, "get", { id: hits[0]?.id, ...size }, PAGE_BYTES);
    assert.ok(all.map((page) => page.text).join("") === long);
  }
});

test("sessions past the byte budget are clipped, and paging reaches each once", async (t) => {
  const machine = new Machine(t);
  const ids = Array.from({ length: 120 }, (_, number) => machine.converse("shop", `${number} ${"題".repeat(200)}`));
  const all = await pages(await machine.importAndConnect("shop"), "sessions", { limit: 1000 }, LIST_BYTES);
  assert.deepEqual(
    all.flatMap((page) => page.sessions.map((session) => session.id)),
    ids.reverse(),
  );
});

test("notes and diary entries past the byte budget are clipped, and paging reaches each once", async (t) => {
  const agent = await new Machine(t).connect("shop", { tools: "all" });
  for (let number = 0; number < 12; number++) {
    const text = `${number} ${"数据库\u0001".repeat(1000)}`;
    await agent.call("remember", { text });
    await agent.call("diary", { action: "write", text });
  }
  const notes = (await pages(agent, "notes", {}, LIST_BYTES)).flatMap((page) => page.notes);
  const entries = (await pages(agent, "diary", { action: "read" }, LIST_BYTES)).flatMap((page) => page.entries);
  for (const list of [notes, entries]) {
    assert.deepEqual([list.length, new Set(list.map((kept) => kept.id)).size], [12, 12]);
    assert.ok(list.every((kept) => kept.clipped));
  }
});
