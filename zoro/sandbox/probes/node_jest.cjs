// Narrows a run of Jest. Jest hands its results to the exported function when the run is over.
"use strict";
const Module = require("module");
const lines = require("./node_lines.cjs");
const { open, selection, takeNewTests } = require("./node_records.cjs");

const OUTCOMES = { passed: "passed", failed: "failed" };
const RECORDS = Symbol.for("zoro.records");
const ADAPTER = /\/jest-(circus\/(build\/)?runner|jasmine2\/build\/index)\.js$/; // which runs one file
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

function titleOf(test) {
  return test.parent.parent ? `${titleOf(test.parent)} > ${test.name}` : test.name;
}

function measured(runFile) {
  return async function (settings, project, environment, runtime, file, ...rest) {
    if (settings.collectCoverage && settings.coverageProvider === "v8" && selection.whole) {
      lines.giveUp();
      return runFile(settings, project, environment, runtime, file, ...rest);
    }
    const handle = environment.handleTestEvent;
    environment.handleTestEvent = function (event, state) {
      if (event.name === "run_start") lines.loaded();
      if (event.name === "test_start") lines.beginTest();
      if (event.name === "test_done") lines.endTest(titleOf(event.test));
      return handle?.call(this, event, state);
    };
    lines.start();
    lines.enter(file);
    try {
      return await runFile(settings, project, environment, runtime, file, ...rest);
    } finally {
      lines.leave();
    }
  };
}

// Call it in each process that runs test files.
function measure() {
  const load = Module.prototype.load;
  Module.prototype.load = function (file) {
    load.call(this, file);
    if (ADAPTER.test(file)) this.exports = measured(this.exports.default ?? this.exports);
  };
}
module.exports.measure = measure;

module.exports.prepare = function prepare(argv) {
  if (argv.some((word) => RUNS_NO_TEST.test(word))) return;
  const added = takeNewTests("jest");
  if (lines.announce()) measure();
  globalThis[RECORDS] = open(); // now, so that a test that ends the process is no pass
  const own = argv.splice(2).filter((word) => !/^--watch(All)?(=|$)/.test(word));
  argv.push(...own, `--testResultsProcessor=${__filename}`, "--bail=0", "--watchAll=false");
  argv.push("--passWithNoTests");
  if (selection.whole) return;
  argv.push("--coverageThreshold={}", `--filter=${__dirname}/node_jest_filter.cjs`);
  if (added.length) return argv.push("--coverage=false", "--forceExit", "--runTestsByPath", ...added);
  // Files after the script's own would add to those, and not narrow them.
  const namesNoFiles = own.every((word) => word.startsWith("-"));
  if (namesNoFiles && selection.related.length) argv.push("--findRelatedTests", ...selection.related);
};
