// Tells Jest which of its test files to run. It takes paths from version 30, and objects before.
"use strict";
const { wants } = require("./node_records.cjs");

module.exports = function filter(files) {
  const wanted = files.filter(wants);
  return { filtered: [...wanted, ...wanted.map((test) => ({ test }))] };
};
