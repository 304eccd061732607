// Runs JavaScript plugins for javascript.py. A request is four bytes of length and then JSON; a reply is a line of JSON.
import { readSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";

const [input, output] = process.argv.splice(2).map(Number);

function readBytes(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(input, bytes, filled, length - filled, null);
    if (count === 0) process.exit(0);
    filled += count;
  }
  return bytes;
}

const receive = () => JSON.parse(readBytes(readBytes(4).readUInt32BE()));
const send = (reply) => writeFileSync(output, `${JSON.stringify(reply)}\n`);

// A module is one plugin, or its default export (for CommonJS, module.exports) is one or a list.
async function pluginsIn(file) {
  const module = await import(pathToFileURL(file));
  const exported = [module.default].flat().filter((plugin) => plugin?.rule);
  return exported.length ? exported : [module].filter((plugin) => plugin.rule);
}

function describe({ rule, description, severity, paths, options, timeout, valid = [], invalid = [], check }) {
  const examples = { valid: [valid].flat(), invalid: [invalid].flat() };
  return { rule, description, severity, paths, options, timeout, ...examples, hasCheck: typeof check === "function" };
}

function read(path) {
  send({ read: String(path) });
  return receive().text;
}

async function check(plugin, { code, context }) {
  const returned = (await plugin.check(code, { ...context, project: { read } })) ?? [];
  const isMany = typeof returned === "object" && (returned[Symbol.iterator] || returned[Symbol.asyncIterator]);
  const lines = code.split("\n");
  const problems = [];
  for await (const problem of isMany ? returned : [returned]) {
    if (typeof problem?.message !== "string") throw new TypeError("check gave a problem that has no message");
    const { message, hint, path, fix } = problem;
    const own = !path || path === context.path ? lines : [];
    const edits = fix && [fix].flat().map((edit) => toEdit(edit, own));
    problems.push({ message, hint, path, ...place(problem, own), fix: edits });
  }
  return problems;
}

function toEdit(edit, lines) {
  const span = place(edit, lines);
  if (typeof edit.text !== "string" || !Object.values(span).every((number) => Number.isInteger(number) && number > 0)) {
    throw new TypeError("an edit needs text, and a line, column, endLine and endColumn that count from 1");
  }
  return { ...span, text: edit.text };
}

// JavaScript counts UTF-16 units where Zoro counts characters.
function place({ line, column, end_line, end_column, endLine = end_line, endColumn = end_column }, lines) {
  const characters = (row, units) =>
    units > 0 ? units - (lines[row - 1]?.slice(0, units - 1).match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0) : units;
  const lastLine = endLine ?? (endColumn ? line : undefined);
  return { line, column: characters(line, column), end_line: lastLine, end_column: characters(lastLine, endColumn) };
}

function explain(error, file) {
  const line = String(error?.stack).split(`${basename(file)}:`)[1]?.match(/^\d+/);
  return line ? `${error} (${basename(file)}:${line})` : String(error);
}

for (;;) {
  const request = receive();
  try {
    const plugins = await pluginsIn(request.file);
    const asked = plugins.find((plugin) => plugin.rule === request.rule);
    send({ result: asked ? await check(asked, request) : plugins.map(describe) });
  } catch (error) {
    send({ error: explain(error, request.file) });
  }
}
