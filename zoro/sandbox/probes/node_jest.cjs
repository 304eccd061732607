// Jest hands its results to this function when the run is over.
"use strict";
const OUTCOMES = { passed: "passed", failed: "failed" };

module.exports = function report(results) {
  const add = require("./node_records.cjs").open();
  for (const { testFilePath: file, testExecError, failureMessage, testResults } of results.testResults) {
    if (testExecError) add({ file, name: "", outcome: "error", text: failureMessage, collected: false });
    for (const test of testResults) {
      const name = [...test.ancestorTitles, test.title].join(" > ");
      add({ file, name, outcome: OUTCOMES[test.status] ?? "skipped", text: test.failureMessages.join("\n") });
    }
  }
  add({ event: "end" });
  return results;
};
