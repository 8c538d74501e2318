// One line of JSON in, one out. The first line holds the names and options; each later one is a query.
import { createInterface } from "node:readline";

const { default: Fuse } = await import(process.argv[2]);
const indexes = new Map();

for await (const line of createInterface({ input: process.stdin })) {
  const { pools, options, pool, text, limit } = JSON.parse(line);
  for (const [name, texts] of Object.entries(pools ?? {})) {
    // The names and the queries are already folded.
    indexes.set(name, new Fuse(texts, { isCaseSensitive: true, ...options }));
  }
  const hits = pools ? [] : indexes.get(pool).search(text, { limit });
  console.log(JSON.stringify(hits.map((hit) => hit.refIndex)));
}
