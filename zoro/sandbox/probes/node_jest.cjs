// Narrows a run of Jest. Jest hands its results to the exported function when the run is over.
"use strict";
const { createRequire } = require("module");
const { open, selection } = require("./node_records.cjs");

const OUTCOMES = { passed: "passed", failed: "failed" };
const RECORDS = Symbol.for("zoro.records");
const RUNS_NO_TEST = /^(-[hv]|--(help|version|clearCache|listTests|showConfig|init))$/;
const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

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

// Jest can share out its files from version 28. With an older one, the first shard runs them all.
function shardOptions(main, [index, count]) {
  const { version } = createRequire(main)("jest/package.json");
  if (parseInt(version) >= 28) return [`--shard=${index}/${count}`];
  return index === 1 ? [] : ["--testPathIgnorePatterns=."];
}

function chosenFiles() {
  if (selection.only.length) return selection.only.map(literal);
  if (selection.related.length) return ["--findRelatedTests", ...selection.related];
  // Jest tries a pattern on the relative path too, which must not match.
  if (selection.ignored.length) return [`^(?=/)(?!(${selection.ignored.map(literal).join("|")})$)`];
  return [];
}

module.exports.prepare = function prepare(argv, main) {
  if (argv.some((word) => RUNS_NO_TEST.test(word))) return;
  globalThis[RECORDS] = open(); // now, so that a test that ends the process is no pass
  const own = argv.splice(2).filter((word) => !/^--watch(All)?(=|$)/.test(word));
  argv.push(...own, `--testResultsProcessor=${__filename}`, "--bail=0", "--watchAll=false");
  if (selection.whole) return;
  argv.push("--coverageThreshold={}", "--passWithNoTests");
  // Files after the script's own would add to those, and not narrow them.
  if (own.every((word) => word.startsWith("-"))) argv.push(...chosenFiles());
  if (selection.shard) argv.push(...shardOptions(main, selection.shard));
};
