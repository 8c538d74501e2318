// node lookup.js SERVER ARTIFACT QUESTION
import Database from "better-sqlite3";

const [server, artifact, question] = process.argv.slice(2);

async function call(name, body) {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(new URL(`api/${name}`, server), options);
  const reply = await response.json();
  if (!response.ok) throw new Error(`${reply.error.message} ${reply.error.remedy}`);
  return reply;
}

const db = new Database(artifact, { readonly: true, fileMustExist: true });
const meta = Object.fromEntries(db.prepare("SELECT key, value FROM meta").raw().all());
if (meta.format_version !== "1") throw new Error(`Unknown format ${meta.format_version}`);
if (meta.content_hash !== (await call("health")).content_hash) {
  throw new Error("The server has another artifact");
}

const { mentions } = await call("mentions", { text: question });
const unsettled = mentions.filter((mention) => mention.status !== "match");
if (unsettled.length) {
  for (const { text, message } of unsettled) console.log(`${text}: ${message}`);
} else {
  const filters = { authors: [], books: [], genres: [] };
  for (const { candidates: [first] } of mentions) filters[`${first.type}s`].push(first.id);
  const scope = await call("scope", { filters });
  console.log(scope.message);
  const title = db.prepare(
    "SELECT name_ar FROM editions JOIN books ON books.id = book_id WHERE catalog_id = ?",
  );
  for (const id of scope.catalog_ids.slice(0, 10)) console.log(id, title.pluck().get(id));
}
