// A reporter for `node --test`. It prints each result for people, and writes it down for Zoro.
"use strict";
const { existsSync, readFileSync } = require("fs");
const path = require("path");
const { inspect } = require("util");
const { open, refusalMark, wants } = require("./node_records.cjs");

const OWN_FAILURES = ["testCodeFailure", "uncaughtException", "unhandledRejection", "subtestsFailed"];

function describe(data, failed) {
  const wrapper = data.details?.error;
  const error = wrapper?.cause ?? wrapper;
  const failure = OWN_FAILURES.includes(wrapper?.failureType) ? "failed" : "error";
  const text = failed ? inspect(error).replace(/\n\s+at .*\bnode:.*/g, "") : "";
  const skipped = data.skip !== undefined || data.todo !== undefined;
  const refusal = existsSync(refusalMark) ? readFileSync(refusalMark, "utf8") : "";
  return {
    outcome: skipped ? "skipped" : failed ? failure : "passed",
    text,
    causes: `${error?.code === "ERR_ASSERTION" ? inspect(error.actual) : text}\n${refusal}`,
  };
}

module.exports = async function* report(events) {
  const add = open();
  const titles = [];
  let printed = "";
  for await (const { type, data } of events) {
    if (type === "test:start") titles.splice(data.nesting, Infinity, data.name);
    if (type === "test:stdout" || type === "test:stderr") {
      printed += data.message;
      yield data.message;
    }
    if (type !== "test:pass" && type !== "test:fail") continue;
    if (data.file && path.resolve(data.name) === data.file && !wants(data.file)) continue;
    const result = { ...describe(data, type === "test:fail"), printed };
    printed = "";
    const name = [...titles.slice(0, data.nesting), data.name].join(" > ");
    if (data.file && path.resolve(data.name) === data.file) {
      // A file that reported no test of its own, or whose process failed. Only a plain script passes that way.
      const collected = result.outcome === "passed";
      if (collected && readFileSync(data.file, "utf8").includes("node:test")) result.outcome = "skipped";
      add({ file: data.file, name: "", ...result, collected });
    } else if (data.details?.type !== "suite") {
      add({ file: data.file, name, ...result });
    } else if (type === "test:fail" && data.details.error?.failureType !== "subtestsFailed") {
      add({ file: data.file, name, ...result, outcome: "error" }); // its hook or its own body threw
    }
    yield `${result.outcome}: ${name}\n${result.text && result.text + "\n"}`;
  }
  add({ event: "end" });
};
