// Knows which test files Zoro wants from this run, and writes down what a test runner does.
"use strict";
const { createHash } = require("crypto");
const { appendFileSync, readFileSync } = require("fs");
const { fileURLToPath } = require("url");

const { ZORO_COPY, ZORO_SUBJECT, ZORO_CALLED, ZORO_RESULTS } = process.env;
const NOT_THE_PROJECT = /(^|\/)(tests?|__tests__|node_modules)\/|\.(test|spec)\.\w+$/;

exports.calledMark = ZORO_CALLED;
exports.refusalMark = `${ZORO_CALLED}.refusal`;

exports.isProject = function isProject(url) {
  const file = url.startsWith("file:") ? fileURLToPath(url) : url;
  const relative = file.slice(ZORO_COPY.length + 1);
  return file.startsWith(ZORO_COPY + "/") && (relative === ZORO_SUBJECT || !NOT_THE_PROJECT.test(relative));
};

const selection = JSON.parse(readFileSync(`${ZORO_RESULTS}.selection`, "utf8"));
const inCopy = (id) => `${ZORO_COPY}/${id.split("::")[0]}`;
const only = [...new Set(selection.only.map(inCopy))];
const ignored = selection.ignored_files.map(inCopy);
exports.selection = { ...selection, only, ignored, related: selection.related.map(inCopy) };

exports.wants = function wants(file) {
  if (ignored.includes(file) || (only.length && !only.includes(file))) return false;
  if (!selection.shard) return true;
  const [index, count] = selection.shard;
  return createHash("sha256").update(file.slice(ZORO_COPY.length)).digest().readUInt32BE() % count === index - 1;
};

// The first runner in a process tree takes the file for itself: runners that its tests start are not heard.
exports.open = function open() {
  delete process.env.ZORO_RESULTS;
  const write = (record) => appendFileSync(ZORO_RESULTS, JSON.stringify({ ...record, runner: process.pid }) + "\n");
  const seen = new Map();
  let anyFailed = false;
  let ended = false;
  // Zoro has the failures, and the command's later steps must run all the same.
  // A listener would not do: runners set their status in listeners that they add later.
  const emit = process.emit;
  process.emit = function (event, ...args) {
    const heard = emit.call(this, event, ...args);
    if (event === "exit" && anyFailed && ended) process.exitCode = 0;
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
    anyFailed ||= record.outcome === "failed" || record.outcome === "error";
    ended ||= record.event === "end";
    write(record);
  };
};
