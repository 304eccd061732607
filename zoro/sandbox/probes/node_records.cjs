// Writes down what a test runner does.
"use strict";
const { appendFileSync } = require("fs");
const { fileURLToPath } = require("url");

const { ZORO_COPY, ZORO_SUBJECT, ZORO_CALLED } = process.env;
const NOT_THE_PROJECT = /(^|\/)(tests?|__tests__|node_modules)\/|\.(test|spec)\.\w+$/;

exports.calledMark = ZORO_CALLED;
exports.refusalMark = `${ZORO_CALLED}.refusal`;

exports.isProject = function isProject(url) {
  const file = url.startsWith("file:") ? fileURLToPath(url) : url;
  const relative = file.slice(ZORO_COPY.length + 1);
  return file.startsWith(ZORO_COPY + "/") && (relative === ZORO_SUBJECT || !NOT_THE_PROJECT.test(relative));
};

// The first runner in a process tree takes the file for itself: runners that its tests start are not heard.
exports.open = function open() {
  const file = process.env.ZORO_RESULTS;
  delete process.env.ZORO_RESULTS;
  const add = (record) => file && appendFileSync(file, JSON.stringify(record) + "\n");
  add({ event: "begin" });
  return add;
};
