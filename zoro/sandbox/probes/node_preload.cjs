// Node loads this as it starts. Where the program is a test runner, it narrows the run and adds a reporter.
"use strict";
const { errorMonitor } = require("events");
const { appendFileSync, realpathSync } = require("fs");
const { Socket } = require("net");
const { isMainThread } = require("worker_threads");

const { NODE_TEST_CONTEXT } = process.env; // zoro: ignore[code/test-aware] it is a part of the runner
const { ZORO_CALLED, ZORO_COUNTEREXAMPLE, ZORO_LINES, ZORO_ONLY, ZORO_RESULTS } = process.env;
const LINTER = /\/node_modules\/(eslint|prettier|oxlint|stylelint|standard|xo|tsd|knip|@biomejs\/biome)\//;
const COMPILER = /\/node_modules\/(typescript\/bin\/tsc|vue-tsc\/)/;

function program() {
  try {
    return realpathSync(process.argv[1]);
  } catch {
    return "";
  }
}

// Code that swallows such an error can go on to fail an assertion, for which the sandbox alone is to blame.
function noteFailedConnections() {
  const connect = Socket.prototype.connect;
  Socket.prototype.connect = function (...args) {
    this.once(errorMonitor, (error) => {
      const first = error.errors?.[0] ?? error;
      if (!this.bytesRead) appendFileSync(`${ZORO_CALLED}.refusal`, `${first.message}\n`);
    });
    return connect.apply(this, args);
  };
}

if (ZORO_CALLED) noteFailedConnections();

function onlyChecks(main) {
  return LINTER.test(main) || (COMPILER.test(main) && process.argv.includes("--noEmit"));
}

function prepareRunner(main) {
  if (process.execArgv.includes("--test")) {
    require("./node_test.cjs").prepare(process.argv);
  } else if (/\/((jest|jest-cli)\/bin\/jest|react-scripts\/scripts\/test)\.js$/.test(main)) {
    require("./node_jest.cjs").prepare(process.argv);
  } else if (/\/vitest\/vitest\.mjs$/.test(main)) {
    require("./node_vitest.cjs").prepare(process.argv);
  } else if (/\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/.test(main)) {
    require("./node_mocha.cjs").prepare(main);
  } else if (onlyChecks(main) && require("./node_records.cjs").selection.tests_only) {
    process.exit(0);
  }
}

if (NODE_TEST_CONTEXT && process.env.ZORO_NODE_TEST) {
  if (isMainThread) require("./node_test.cjs").prepareFile(program());
} else if (ZORO_LINES && /\/jest-worker\//.test(program())) {
  require("./node_jest.cjs").measure();
} else if (ZORO_LINES) {
  require("./node_lines.cjs").start(); // a worker of Vitest, or a process that a test has started
} else if (ZORO_RESULTS && isMainThread && !NODE_TEST_CONTEXT) {
  prepareRunner(program());
}

if ((ZORO_ONLY || ZORO_COUNTEREXAMPLE) && NODE_TEST_CONTEXT) {
  // Node takes a file that exits with 0 for a pass, however many of its tests never ran.
  const exit = process.exit;
  process.exit = (status) => exit(status || 1);
  delete process.env.ZORO_ONLY;
  delete process.env.ZORO_COUNTEREXAMPLE;
}
