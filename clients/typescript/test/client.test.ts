// Run by tests/clients/test_typescript.py, on the packed package and against a real server.
import assert from "node:assert/strict";
import { test } from "node:test";

import { createClient, ShuhraError } from "shuhra";

const url = process.env.SHUHRA_URL!;
const shuhra = createClient(url);

test("each call answers, and an optional argument can be left out", async () => {
  assert.equal((await shuhra.health()).status, "ok");
  assert.equal((await shuhra.availability()).state, "not_configured");
  const { candidates } = await shuhra.resolve({ query: "ابن رشد" });
  assert.equal((await shuhra.get({ id: candidates[0].id })).died_ah, 595);
  assert.equal((await shuhra.resolve_many({ queries: ["Averroes", { query: "" }] })).results.length, 2);
  assert.equal((await shuhra.mentions({ text: "What did Averroes say?" })).mentions[0].text, "Averroes");
  assert.equal((await shuhra.period({ phrase: "before 300 AH" })).max_ah, 299);
  const { catalog_ids, count } = await shuhra.scope({ limit: 0 });
  assert.deepEqual([catalog_ids, count], [[], 6]);
});

test("a mistake fails to compile, and has a code and a remedy", async () => {
  // @ts-expect-error: an id is text
  await assert.rejects(shuhra.scope({ filters: { authors: [505] } }), { status: 422, code: "bare_number" });
  // @ts-expect-error: there is no such type
  await assert.rejects(shuhra.resolve({ query: "x", type: "person" }), ShuhraError);
  await assert.rejects(shuhra.get({ id: "author:nobody" }), { status: 404, message: /Call resolve/ });
});

test("a reply that is not Shuhra's is told apart", async () => {
  await assert.rejects(createClient(`${url}nowhere`).health(), { status: 404, code: "bad_response" });
});

test("headers and a signal are passed on", async () => {
  let sent: Headers | undefined;
  const spied = createClient(url, {
    headers: { "x-tenant": "one" },
    fetch: (address, init) => ((sent = new Headers(init?.headers)), fetch(address, init)),
  });
  await assert.rejects(spied.period({ phrase: "early" }, { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.equal(sent?.get("x-tenant"), "one");
});
