// In the process of a counterexample: notices whether its tests call a function of the project.
"use strict";
const { writeFileSync } = require("fs");
const { Socket } = require("net");
const { errorMonitor } = require("events");
const { Session } = require("inspector");
const { afterEach, beforeEach } = require("node:test");
const { calledMark, isProject, refusalMark } = require("./node_records.cjs");

delete process.env.ZORO_SUBJECT; // its children are not test files

// Code that swallows such an error can go on to fail an assertion, for which the sandbox alone is to blame.
const connect = Socket.prototype.connect;
Socket.prototype.connect = function (...args) {
  this.once(errorMonitor, (error) => this.bytesRead || writeFileSync(refusalMark, String(error.code)));
  return connect.apply(this, args);
};

const session = new Session();
session.connect();
session.post("Profiler.enable");
session.post("Profiler.startPreciseCoverage", { callCount: true });

// Taking the counts resets them, so what the imports called before the first test is dropped.
let started = false;
beforeEach(() => {
  if (!started) session.post("Profiler.takePreciseCoverage");
  started = true;
});
afterEach(() =>
  session.post("Profiler.takePreciseCoverage", (_, { result }) => {
    const isCall = ({ functionName, ranges: [range] }) => range.count > 0 && (functionName || range.startOffset > 0);
    if (result.some(({ url, functions }) => isProject(url) && functions.some(isCall))) {
      writeFileSync(calledMark, "");
    }
  }),
);
