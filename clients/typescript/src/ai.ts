/** Tools for the Vercel AI SDK. The model chooses the filters, and the application gets the ids to search. */

import { jsonSchema, tool, type Tool } from "ai";

import { tools as described } from "./generated/calls.js";
import type { Arguments, Client, Scope, Standing } from "./index.js";

export interface ToolOptions {
  /** Receives each scope, with its `catalog_ids`. If its status is "empty", search nothing. */
  onScope: (scope: Scope) => void | Promise<void>;
  /** The user's saved scope. It always applies, and the model can't change it. */
  standing?: Standing;
  /** The ids that the conversation has seen. The tools add to it, so keep it from one turn to the next. */
  seen?: Set<string>;
  editions?: Arguments<"scope">["editions"];
}

type Name = keyof typeof described;

const RECORD_ID = /^(author|book|genre):\S+$/;
/** The most ids that the server takes in `seen`. */
const MOST_SEEN = 10_000;
/** The most items of one list that a model is shown. */
const MOST_SHOWN = 25;
/** What only the application needs. */
const HIDDEN = new Set(["catalog_ids", "matched"]);

/** The tools of one conversation. A model that puts an id in `scope` must have got it from one of them. */
export function createTools(client: Client, options: ToolOptions): { [N in Name]: Tool<Arguments<N>, unknown> } {
  const { onScope, standing, editions, seen = new Set<string>() } = options;

  /** A reply without nulls or catalogue ids, and with long lists cut. Each id that is left has been seen. */
  function shown(value: unknown, most = MOST_SHOWN): unknown {
    if (typeof value === "string" && RECORD_ID.test(value)) seen.add(value);
    if (Array.isArray(value)) {
      const items = value.slice(0, most).map((item) => shown(item, most));
      return value.length > most ? [...items, `… ${value.length - most} more`] : items;
    }
    if (typeof value !== "object" || value === null) return value;
    const kept = Object.entries(value).filter(([key, item]) => item !== null && !HIDDEN.has(key));
    // Filters are to be copied, so they are never cut.
    return Object.fromEntries(kept.map(([key, item]) => [key, shown(item, key === "filters" ? Infinity : most)]));
  }

  function define<N extends Name>(name: N, call: (input: Arguments<N>, signal?: AbortSignal) => Promise<unknown>) {
    return tool<any, unknown, any>({
      description: described[name].description,
      inputSchema: jsonSchema(described[name].schema as Parameters<typeof jsonSchema>[0]),
      execute: async (input, { abortSignal }) => shown(await call(input, abortSignal)),
    }) as Tool<Arguments<N>, unknown>;
  }

  return {
    interpret: define("interpret", (input, signal) => client.interpret(input, { signal })),
    resolve: define("resolve", (input, signal) => client.resolve(input, { signal })),
    get: define("get", (input, signal) => client.get(input, { signal })),
    scope: define("scope", async (input, signal) => {
      // These come last, so that they replace whatever the model wrote.
      const ours = { standing, editions, seen: [...seen].slice(-MOST_SEEN), limit: null, offset: null };
      const scope = await client.scope({ ...input, ...ours }, { signal });
      await onScope(scope);
      return { status: scope.status, message: scope.message, count: scope.count };
    }),
  };
}
