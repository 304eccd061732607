// In the process of a counterexample: notices whether its tests call a function of the project.
"use strict";
const { writeFileSync } = require("fs");
const { Session } = require("inspector");
const { afterEach, beforeEach } = require("node:test");
const { calledMark, isProject } = require("./node_records.cjs");

delete process.env.ZORO_SUBJECT; // its children are not test files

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
