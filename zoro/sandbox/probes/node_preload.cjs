// Node loads this as it starts. Where the program is a test runner, it narrows the run and adds a reporter.
"use strict";
const { errorMonitor } = require("events");
const { appendFileSync, realpathSync } = require("fs");
const { Socket } = require("net");

const { NODE_TEST_CONTEXT, ZORO_CALLED, ZORO_ONLY, ZORO_RESULTS, ZORO_SUBJECT, ZORO_TEST_FILES } = process.env;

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

if (ZORO_RESULTS && !NODE_TEST_CONTEXT) {
  const main = program();
  if (/\/((jest|jest-cli)\/bin\/jest|react-scripts\/scripts\/test)\.js$/.test(main)) {
    require("./node_jest.cjs").prepare(process.argv);
  } else if (/\/vitest\/vitest\.mjs$/.test(main)) {
    require("./node_vitest.cjs").prepare(process.argv);
  } else if (/\/mocha\/(bin\/_?mocha|lib\/cli\/cli)(\.c?js)?$/.test(main)) {
    require("./node_mocha.cjs").prepare(main);
  }
}

// This is the process of one file under `node --test`.
if (ZORO_TEST_FILES && NODE_TEST_CONTEXT) {
  delete process.env.ZORO_TEST_FILES;
  process.env.ZORO_RESULTS = ZORO_TEST_FILES;
  const { wants } = require("./node_records.cjs");
  delete process.env.ZORO_RESULTS;
  if (!wants(program())) process.exit(0);
  if (ZORO_SUBJECT !== undefined) require("./node_calls.cjs");
}

if (ZORO_ONLY !== undefined && NODE_TEST_CONTEXT) {
  // Node takes a file that exits with 0 for a pass, however many of its tests never ran.
  const exit = process.exit;
  process.exit = (status) => exit(status || 1);
  delete process.env.ZORO_ONLY;
}
