// Narrows a run of Mocha, and reports on it.
"use strict";
const { createRequire } = require("module");
const { open, wants } = require("./node_records.cjs");

function narrow(suite) {
  suite.bail(false);
  suite.tests = suite.tests.filter((test) => !test.file || wants(test.file));
  suite.suites.forEach(narrow);
}

exports.prepare = function prepare(main) {
  process.argv = process.argv.filter((word) => word !== "--watch" && word !== "-w");
  const { Runner } = createRequire(main)("mocha");
  const run = Runner.prototype.run;
  Runner.prototype.run = function (...args) {
    Runner.prototype.run = run; // a test may start a runner of its own
    const add = open();
    narrow(this.suite);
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
