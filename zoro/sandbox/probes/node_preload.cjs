// Node loads this as it starts. Where the program is a test runner, it adds a reporter.
"use strict";
const { realpathSync } = require("fs");
const { createRequire } = require("module");
const path = require("path");

function program() {
  try {
    return realpathSync(process.argv[1]);
  } catch {
    return "";
  }
}

function reportOnMocha(main) {
  const { Runner } = createRequire(main)("mocha");
  const run = Runner.prototype.run;
  Runner.prototype.run = function (...args) {
    const add = require("./node_records.cjs").open();
    const record = (outcome) => (test, error) =>
      add({ file: test.file, name: test.titlePath().join(" > "), outcome, text: String(error?.stack ?? error ?? "") });
    this.on("pass", record("passed")).on("fail", record("failed")).on("pending", record("skipped"));
    this.on("end", () => add({ event: "end" }));
    return run.apply(this, args);
  };
}

if (process.env.ZORO_RESULTS) {
  const main = program();
  if (/\/(jest|jest-cli)\/bin\/jest\.js$/.test(main)) {
    process.argv.push(`--testResultsProcessor=${path.join(__dirname, "node_jest.cjs")}`);
  } else if (/\/vitest\/vitest\.mjs$/.test(main)) {
    const report = `${process.env.ZORO_RESULTS}.${process.pid}.xml`;
    process.argv.push("--reporter=default", "--reporter=junit", `--outputFile.junit=${report}`);
    delete process.env.ZORO_RESULTS;
  } else if (/\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/.test(main)) {
    reportOnMocha(main);
  }
}
if (process.env.ZORO_ONLY !== undefined && process.env.NODE_TEST_CONTEXT) {
  // Node takes a file that exits with 0 for a pass, however many of its tests never ran.
  const exit = process.exit;
  process.exit = (status) => exit(status || 1);
  delete process.env.ZORO_ONLY;
}
if (process.env.ZORO_SUBJECT !== undefined && process.env.NODE_TEST_CONTEXT) {
  require("./node_calls.cjs");
}
