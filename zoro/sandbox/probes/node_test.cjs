// Narrows a run of `node --test`, which starts a process for each file. node_reporter.cjs reports on it.
"use strict";
const { readFileSync } = require("fs");
const lines = require("./node_lines.cjs");
const { selection, takeNewTests, wants } = require("./node_records.cjs");

exports.prepare = function prepare(argv) {
  const added = takeNewTests("node-test");
  if (added.length) argv.splice(1, Infinity, ...added);
  process.env.ZORO_NODE_TEST = "1";
  if (!(selection.whole && process.execArgv.includes("--experimental-test-coverage"))) lines.announce();
};

// Call it in the process of one file.
exports.prepareFile = function prepareFile(file) {
  delete process.env.ZORO_NODE_TEST; // its children are not test files
  if (!wants(file)) process.exit(0);
  if (!process.env.ZORO_LINES) return;
  lines.start();
  lines.enter(file);
  if (!lines.isWatched(file) || !readFileSync(file, "utf8").includes("node:test")) return;
  const { afterEach, beforeEach } = require("node:test");
  let started = false;
  beforeEach(() => {
    if (!started) lines.loaded();
    started = true;
    lines.beginTest();
  });
  afterEach((test) => lines.endTest(test.fullName ?? test.name));
};
