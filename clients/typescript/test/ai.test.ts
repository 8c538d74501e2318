// The tools in the SDK's own loop, with its mock model.
import assert from "node:assert/strict";
import { test } from "node:test";

import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { createClient, type Scope } from "shuhra";
import { createTools, type ToolOptions } from "shuhra/ai";

const shuhra = createClient(process.env.SHUHRA_URL!);
const GHAZALI = "author:al-ghazali";

/** A tool's name, and its input given the result of the call before. */
type Step = [string, (last: any) => object];

/** Play a model that makes these calls. Gives the scopes that the application got, and all that the model saw. */
async function play(steps: Step[], options: Partial<ToolOptions> = {}) {
  const scopes: Scope[] = [];
  let results: any[] = [];
  const model = new MockLanguageModelV3({
    doGenerate: async ({ prompt }) => {
      const replies = prompt.filter((message) => message.role === "tool");
      results = replies.map((message: any) => message.content[0].output.value);
      const step = steps[results.length];
      const input = step && JSON.stringify(step[1](results.at(-1)));
      return {
        content: [
          step
            ? { type: "tool-call", toolCallId: `call-${results.length}`, toolName: step[0], input }
            : { type: "text", text: "Done." },
        ],
        finishReason: { unified: step ? "tool-calls" : "stop", raw: undefined },
        usage: {
          inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 0, text: 0, reasoning: 0 },
        },
        warnings: [],
      };
    },
  });
  const tools = createTools(shuhra, { onScope: (scope) => void scopes.push(scope), ...options });
  const { text } = await generateText({ model, tools, prompt: "A question.", stopWhen: stepCountIs(9) });
  assert.equal(text, "Done.");
  return { ids: scopes.map((scope) => scope.catalog_ids), results, offered: model.doGenerateCalls[0].tools };
}

test("a question becomes ids for the application, and none for the model", async () => {
  const { ids, results, offered } = await play([
    ["interpret", () => ({ question: "What does Averroes say about fasting?" })],
    ["scope", (last) => ({ filters: last.filters })],
    ["get", () => ({ id: "author:ibn-rushd" })],
  ]);
  assert.deepEqual(ids, [["1"]]);
  assert.deepEqual([results[1].status, results[1].count, results[2].died_ah], ["ok", 1, 595]);
  assert.doesNotMatch(JSON.stringify(results), /"catalog_ids"|null/);
  const scope: any = offered?.find((one) => one.name === "scope");
  assert.deepEqual(Object.keys(scope.inputSchema.properties), ["filters"]);
});

test("a guessed id is refused with a remedy, even if the model says that it was seen", async () => {
  const { ids, results } = await play([
    ["scope", () => ({ filters: { authors: [GHAZALI] }, seen: [GHAZALI] })],
    ["resolve", () => ({ query: "الغزالي" })],
    ["scope", (last) => ({ filters: { authors: [last.candidates[0].id] } })],
  ]);
  assert.match(results[0], /may be a guess.*Call resolve/);
  assert.deepEqual(ids, [["3", "4"]]);
});

test("the model can't lift the standing scope, or cut the ids short", async () => {
  const steps: Step[] = [["scope", () => ({ standing: {}, limit: 1 })]];
  assert.deepEqual((await play(steps, { standing: { authors: [GHAZALI] } })).ids, [["3", "4"]]);
});

test("a misplaced filter is refused, and not taken for the whole library", async () => {
  const { ids, results } = await play([["scope", () => ({ authors: [GHAZALI] })]]);
  assert.deepEqual(ids, []);
  assert.match(results[0], /authors/);
});

test("what was seen lasts into the next turn", async () => {
  const seen = new Set<string>();
  await play([["resolve", () => ({ query: "الغزالي" })]], { seen });
  assert.deepEqual((await play([["scope", () => ({ filters: { authors: [GHAZALI] } })]], { seen })).ids, [["3", "4"]]);
});
