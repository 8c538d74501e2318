/** A client for Shuhra's HTTP API. Its types are generated from the OpenAPI document. */

import { methods } from "./generated/calls.js";
import type { components, paths } from "./generated/schema.js";

export type Schemas = components["schemas"];
export type Filters = Schemas["Filters"];
export type Interpretation = Schemas["Interpretation"];
export type Scope = Schemas["Scope"];
export type Standing = Schemas["Standing"];

export type Call = keyof typeof methods;
type Json<T> = { content: { "application/json": T } };
type Operation<C extends Call> = paths[`/api/${C}`][(typeof methods)[C]];
export type Arguments<C extends Call> = Operation<C> extends { requestBody: Json<infer T> } ? T : void;
export type Reply<C extends Call> = Operation<C> extends { responses: { 200: Json<infer T> } } ? T : never;

/** One function a call, with the names and the arguments that it has over HTTP. */
export type Client = {
  [C in Call]: (args: Arguments<C>, options?: { signal?: AbortSignal }) => Promise<Reply<C>>;
};

export interface ClientOptions {
  /** Sent with every request, such as the authorization that a proxy asks for. */
  headers?: Record<string, string>;
  fetch?: typeof fetch;
}

/** A refusal. Its message ends with the remedy, so that a model that is shown it can correct the call. */
export class ShuhraError extends Error {
  override name = "ShuhraError";
  readonly code: string;
  readonly remedy: string;

  constructor(
    readonly status: number,
    problem: Schemas["Problem"],
  ) {
    super(`${problem.message} ${problem.remedy}`.trim());
    this.code = problem.code;
    this.remedy = problem.remedy;
  }
}

/** A client for the server at `url`, which includes any base path: "https://example.org/names". */
export function createClient(url: string | URL, options: ClientOptions = {}): Client {
  const base = String(url).replace(/\/+$/, "");

  async function call(name: Call, args: unknown, signal?: AbortSignal) {
    const isPost = methods[name] === "post";
    const response = await (options.fetch ?? fetch)(`${base}/api/${name}`, {
      method: isPost ? "POST" : "GET",
      headers: { ...(isPost && { "content-type": "application/json" }), ...options.headers },
      body: isPost ? JSON.stringify(args ?? {}) : undefined,
      signal,
    });
    const isJson = response.headers.get("content-type")?.includes("json");
    const reply = isJson ? await response.json() : void (await response.body?.cancel());
    if (response.ok && isJson) return reply;
    throw new ShuhraError(response.status, reply?.error?.code ? reply.error : notOurs(response, base));
  }

  const entries = (Object.keys(methods) as Call[]).map((name) => [
    name,
    (args: unknown, more?: { signal?: AbortSignal }) => call(name, args, more?.signal),
  ]);
  return Object.fromEntries(entries) as Client;
}

/** The problem in a reply that came from something else, such as a proxy's error page. */
function notOurs(response: Response, base: string): Schemas["Problem"] {
  return {
    code: "bad_response",
    message: `${base} answered ${response.status}, and not as Shuhra does.`,
    remedy: "Check the address, and that the server is running.",
  };
}
