// Knows which test files Zoro wants from this run, and writes down what a test runner does.
"use strict";
const { createHash } = require("crypto");
const { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require("fs");
const path = require("path");
const { fileURLToPath } = require("url");

const { ZORO_COPY, ZORO_CALLED, ZORO_COUNTEREXAMPLE, ZORO_TEST_FILES: RESULTS } = process.env;
const NOT_THE_PROJECT = /(^|\/)(tests?|__tests__|node_modules)\/|\.(test|spec)\.\w+$/;
const FRAME = /^\s+at (?:.*? \(|async )?((?:file:)?\/.*):\d+:\d+\)?$/gm;
const FOREIGN_FRAME = /\n\s+at .*(\/node_modules\/|\bnode:|<anonymous>\)|\/probes\/node_).*/g;
const SLIP = /^(ReferenceError|TypeError|SyntaxError)\b/;
const ASSERTION = /^(AssertionError|Error: (\x1b\[\d+m)?expect\b)/;

exports.refusalMark = `${ZORO_CALLED}.refusal`;

const fileOf = (url) => (url.startsWith("file:") ? fileURLToPath(url) : url.replace(/\?.*/, ""));
exports.fileOf = fileOf;

function isProject(file) {
  if (!file.startsWith(ZORO_COPY + "/") || watched.includes(file)) return false;
  return coverage.includes(file) || !NOT_THE_PROJECT.test(file.slice(ZORO_COPY.length + 1));
}
exports.isProject = isProject;

const selection = JSON.parse(readFileSync(`${RESULTS}.selection`, "utf8"));
const inCopy = (id) => `${ZORO_COPY}/${id.split("::")[0]}`;
const only = [...new Set(selection.only.map(inCopy))];
const ignored = selection.ignored_files.map(inCopy);
const [related, coverage, watched] = [selection.related, selection.coverage, selection.watched].map((ids) => ids.map(inCopy));
exports.selection = { ...selection, only, ignored, related, coverage, watched };

// Writes the new tests that are waiting, such as a counterexample, and gives their paths. The command's earlier steps
// never see the files. A runner for which they are not meant, as that of another package, ends here.
exports.takeNewTests = function takeNewTests(runner) {
  if (!ZORO_COUNTEREXAMPLE) return [];
  const order = existsSync(ZORO_COUNTEREXAMPLE) && JSON.parse(readFileSync(ZORO_COUNTEREXAMPLE, "utf8"));
  if (order.runner !== runner || !only[0].startsWith(process.cwd() + "/")) process.exit(0);
  renameSync(ZORO_COUNTEREXAMPLE, `${ZORO_COUNTEREXAMPLE}.taken`);
  for (const [name, code] of Object.entries(order.tests)) {
    mkdirSync(path.dirname(inCopy(name)), { recursive: true });
    writeFileSync(inCopy(name), code);
  }
  return only;
};

// Says whether a counterexample's failure is the project's doing, or a slip of its own.
function blame(text) {
  const inside = [...text.matchAll(FRAME)].some(([, url]) => isProject(fileOf(url)));
  const message = text.replace(/^\s+at .*\n?/gm, "");
  const errors = ASSERTION.test(text) ? "" : text;
  return { inside, assertion: !SLIP.test(text), message, errors, text: text.replace(FOREIGN_FRAME, "") };
}

exports.wants = function wants(file) {
  if (ignored.includes(file) || (only.length && !only.includes(file))) return false;
  if (!selection.shard) return true;
  const [index, count] = selection.shard;
  return createHash("sha256").update(file.slice(ZORO_COPY.length)).digest().readUInt32BE() % count === index - 1;
};

// The first runner in a process tree takes the file for itself: runners that its tests start are not heard.
exports.open = function open() {
  delete process.env.ZORO_RESULTS;
  const write = (record) => appendFileSync(RESULTS, JSON.stringify({ ...record, runner: process.pid }) + "\n");
  const seen = new Map();
  let anyFailed = false;
  let ended = false;
  // Zoro has the failures, and the command's later steps must run all the same, except after a counterexample.
  // A listener would not do: runners set their status in listeners that they add later.
  const emit = process.emit;
  process.emit = function (event, ...args) {
    const heard = emit.call(this, event, ...args);
    if (event === "exit" && anyFailed && ended) process.exitCode = 0;
    if (event === "exit" && ZORO_COUNTEREXAMPLE) process.exitCode = 1;
    return heard;
  };
  write({ event: "begin" });
  return function add(record) {
    if (record.outcome) {
      // Tests may share a title, and one's old failure must not excuse the other.
      const id = `${record.file}::${record.name}`;
      seen.set(id, (seen.get(id) ?? 0) + 1);
      if (seen.get(id) > 1 && record.name) record = { ...record, name: `${record.name} (${seen.get(id)})` };
    }
    if (ZORO_COUNTEREXAMPLE && record.outcome === "failed") record = { ...record, ...blame(record.text) };
    anyFailed ||= record.outcome === "failed" || record.outcome === "error";
    ended ||= record.event === "end";
    write(record);
  };
};
