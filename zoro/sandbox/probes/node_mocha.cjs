// Narrows a run of Mocha, and reports on it.
"use strict";
const { createRequire } = require("module");
const lines = require("./node_lines.cjs");
const { open, selection, takeNewTests, wants } = require("./node_records.cjs");

function narrow(suite) {
  suite.bail(selection.bail);
  suite.tests = suite.tests.filter((test) => !test.file || wants(test.file));
  suite.suites.forEach(narrow);
}

// With options for Node, Mocha starts a second process, and only that one loads test files.
function beforeLoading(Mocha, prepare) {
  const method = Mocha.prototype.loadFilesAsync ? "loadFilesAsync" : "loadFiles";
  const load = Mocha.prototype[method];
  Mocha.prototype[method] = function (...args) {
    Mocha.prototype[method] = load;
    prepare(this.files);
    return load.apply(this, args);
  };
}

function measure(runner) {
  runner.on("suite", (suite) => suite.file && lines.enter(suite.file));
  runner.on("test", (test) => (lines.enter(test.file), lines.beginTest()));
  runner.on("test end", (test) => lines.endTest(test.titlePath().join(" > ")));
  runner.on("end", lines.leave);
  lines.leave(); // what ran while the files were loaded belongs to none of them
}

exports.prepare = function prepare(main) {
  // The workers of a parallel run report to no probe.
  process.argv = process.argv.filter((word) => !["--watch", "-w", "--parallel", "-p"].includes(word));
  const exported = createRequire(main)("mocha");
  const { Runner, Mocha = exported.default ?? exported } = exported;
  if (lines.isWanted) lines.start(); // now, since `--require` may load the project
  let isMeasured = false;
  beforeLoading(Mocha, (files) => {
    // The other files are still loaded, since they may hold hooks for all tests.
    files.push(...takeNewTests("mocha").filter((file) => !files.includes(file)));
    isMeasured = lines.announce();
  });
  const run = Runner.prototype.run;
  Runner.prototype.run = function (...args) {
    Runner.prototype.run = run; // a test may start a runner of its own
    const add = open();
    narrow(this.suite);
    if (isMeasured) measure(this);
    add({ event: "planned", count: this.suite.total() });
    const record = (outcome) => (test, error) =>
      add({
        file: test.file,
        name: test.titlePath().join(" > "),
        outcome: test.type === "hook" ? "error" : outcome,
        text: String(error?.stack ?? error ?? ""),
      });
    this.on("pass", record("passed")).on("fail", record("failed")).on("pending", record("skipped"));
    this.on("end", () => add({ event: "end" }));
    return run.apply(this, args);
  };
};
