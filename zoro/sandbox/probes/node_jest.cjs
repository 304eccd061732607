// Narrows a run of Jest. Jest hands its results to the exported function when the run is over.
"use strict";
const { open, selection } = require("./node_records.cjs");

const OUTCOMES = { passed: "passed", failed: "failed" };
const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

module.exports = function report(results) {
  const add = open();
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
  // Files after the script's own would add to those, and not narrow them.
  const namesNoFiles = argv.slice(2).every((word) => word.startsWith("-"));
  argv.push(...argv.splice(2).filter((word) => !word.startsWith("--watch") || word.includes("man")));
  argv.push(`--testResultsProcessor=${__filename}`, "--bail=0", "--watchAll=false");
  if (selection.whole) return;
  if (selection.shard) argv.push(`--shard=${selection.shard.join("/")}`);
  argv.push("--coverageThreshold={}", "--passWithNoTests");
  if (!namesNoFiles) return;
  if (selection.only.length) argv.push(...selection.only.map(literal));
  else if (selection.related.length) argv.push("--findRelatedTests", ...selection.related);
  else if (selection.ignored.length) argv.push(`^(?!(${selection.ignored.map(literal).join("|")})$)`);
};
