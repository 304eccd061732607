// Narrows a run of Jest. Jest hands its results to the exported function when the run is over.
"use strict";
const { open, selection } = require("./node_records.cjs");

const OUTCOMES = { passed: "passed", failed: "failed" };
const RECORDS = Symbol.for("zoro.records");
const RUNS_NO_TEST = /^(-[hv]|--(help|version|clearCache|listTests|showConfig|init))$/;

module.exports = function report(results) {
  const add = globalThis[RECORDS];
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

module.exports.prepare = function prepare(argv) {
  if (argv.some((word) => RUNS_NO_TEST.test(word))) return;
  globalThis[RECORDS] = open(); // now, so that a test that ends the process is no pass
  const own = argv.splice(2).filter((word) => !/^--watch(All)?(=|$)/.test(word));
  argv.push(...own, `--testResultsProcessor=${__filename}`, "--bail=0", "--watchAll=false");
  argv.push("--passWithNoTests");
  if (selection.whole) return;
  argv.push("--coverageThreshold={}", `--filter=${__dirname}/node_jest_filter.cjs`);
  // Files after the script's own would add to those, and not narrow them.
  const namesNoFiles = own.every((word) => word.startsWith("-"));
  if (namesNoFiles && selection.related.length) argv.push("--findRelatedTests", ...selection.related);
};
