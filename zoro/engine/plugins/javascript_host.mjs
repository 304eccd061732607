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

// Both Python's spelling and JavaScript's are accepted for a name of several words.
function describe(plugin) {
  const { rule, description, severity, paths, options, timeout, valid = [], invalid = [] } = plugin;
  const functions = { check: plugin.check, check_change: plugin.check_change ?? plugin.checkChange };
  const examples = (listed) =>
    [listed].flat().map((example) => {
      if (!example?.filesBefore) return example;
      const { filesBefore, ...rest } = example;
      return { ...rest, files_before: filesBefore };
    });
  return {
    ...{ rule, description, severity, paths, options, timeout, valid: examples(valid), invalid: examples(invalid) },
    crossFile: plugin.crossFile ?? plugin.cross_file,
    functions: Object.keys(functions).filter((name) => typeof functions[name] === "function"),
  };
}

function query(...query) {
  send({ query });
  const { value, error } = receive();
  if (error !== undefined) throw new Error(error);
  return value;
}

const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

let calls = 0;

class Source {
  #call = calls;
  #id;
  #tree;
  #starts = [0];

  constructor({ id, path, language, text }) {
    Object.assign(this, { path, language, text, lines: text.split("\n"), isPlain: !ASTRAL.test(text) });
    this.#id = id;
    for (const line of this.lines) this.#starts.push(this.#starts.at(-1) + line.length + 1);
  }

  get tree() {
    return (this.#tree ??= new SyntaxNode(this, this.query("tree", this.#id)));
  }

  query(...words) {
    if (this.#call !== calls) throw new Error("a tree can be used only until its check returns");
    return query(...words);
  }

  // Zoro counts characters where JavaScript counts UTF-16 units.
  position([line, characters]) {
    const column = this.isPlain ? characters : [...this.lines[line]].slice(0, characters).join("").length;
    return { line, column, index: this.#starts[line] + column };
  }
}

// It has the names of ast-grep's own package for Node.
class SyntaxNode {
  #source;
  #facts;

  constructor(source, facts) {
    [this.#source, this.#facts] = [source, facts];
  }

  get source() { return this.#source; }
  kind() { return this.#facts.kind; }
  isNamed() { return this.#facts.named; }

  range() {
    const [start, end] = this.#facts.places.map((place) => this.#source.position(place));
    return { start, end };
  }

  text() {
    const { start, end } = this.range();
    return this.#source.text.slice(start.index, end.index);
  }

  replace(text) {
    return { ...spanOf(this), text };
  }

  #ask(method, values, rule) {
    const wrap = (value) => (typeof value === "object" && value ? new SyntaxNode(this.#source, value) : value);
    const answer = this.#source.query(method, this.#facts.id, values, rule);
    return Array.isArray(answer) ? answer.map(wrap) : wrap(answer);
  }

  static {
    const define = (names, method) => {
      for (const name of names.split(" ")) {
        const camel = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
        this.prototype[name] = this.prototype[camel] = function (...values) { return method(this, name, ...values); };
      }
    };
    const asRule = (rule) => (typeof rule === "string" ? { pattern: rule } : (rule?.rule ?? rule));
    define("find find_all", (node, name, rule) => (rule?.rule ? node.#ask(name, [rule]) : node.#ask(name, [], asRule(rule))));
    define("matches inside has", (node, name, rule) => node.#ask(name, [], asRule(rule)));
    define("get_match get_multiple_matches field field_children child", (node, name, value) => node.#ask(name, [value]));
    define("parent ancestors children named_children next next_all prev prev_all", (node, name) => node.#ask(name, []));
  }
}

function spanOf(node) {
  const { start, end } = node.range();
  return { line: start.line + 1, column: start.column + 1, endLine: end.line + 1, endColumn: end.column + 1 };
}

function fileChange({ path, before, after }, index) {
  let added;
  return {
    path,
    before: before && new Source(before),
    after: after && new Source(after),
    get addedLines() { return (added ??= query("added_lines", index)); },
    get added_lines() { return this.addedLines; },
    get diff() { return query("diff", index); },
  };
}

// Calls the function that a request is for. Gives what it returns, and the sources that it was shown.
function call(plugin, request) {
  calls += 1;
  const context = { ...request.context, project: { read: (path) => query("read", String(path)) } };
  if (request.files) {
    const files = request.files.map(fileChange);
    const returned = (plugin.check_change ?? plugin.checkChange).call(plugin, { files }, context);
    return { returned, sources: files.map((file) => file.after) };
  }
  const source = new Source(request.source);
  Object.defineProperty(context, "tree", { get: () => source.tree });
  return { returned: plugin.check(source.text, context), sources: [source] };
}

async function check(plugin, request) {
  const { returned: promised, sources } = call(plugin, request);
  const returned = (await promised) ?? [];
  const isMany = typeof returned === "object" && (returned[Symbol.iterator] || returned[Symbol.asyncIterator]);
  const problems = [];
  for await (const given of isMany ? returned : [returned]) {
    if (typeof given?.message !== "string") throw new TypeError("check gave a problem that has no message");
    const problem = given.node instanceof SyntaxNode ? { ...spanOf(given.node), path: given.node.source.path, ...given } : given;
    const { message, hint, path, fix } = problem;
    const lines = sources.find((source) => source && source.path === (path || request.context.path))?.lines ?? [];
    const edits = fix && [fix].flat().map((edit) => toEdit(edit, lines));
    problems.push({ message, hint, path, ...place(problem, lines), fix: edits });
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
