// Loads a compiler. It is 9 MB of script, so V8's compiled form of it is kept in Zoro's cache.
"use strict";
const fs = require("node:fs");
const { createRequire, wrap } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");
const { cacheFile, store } = require("./cache.cjs");

const CACHED_COMPILERS = 8;
const loaded = new Map();

function loadCompiler(folder, cache) {
  if (!loaded.has(folder)) loaded.set(folder, load(path.join(folder, "lib/typescript.js"), cache));
  return loaded.get(folder);
}

function load(filename, cache) {
  // V8 checks its own version and the script's length, so the rest goes in front of its data.
  const { ino, mtimeMs, size } = fs.statSync(filename);
  const mark = Buffer.from([filename, ino, mtimeMs, size, process.version, "\n"].join());
  const file = cacheFile(cache, filename, CACHED_COMPILERS, ".v8");
  if (!file) return require(filename);
  const kept = file && fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
  const cachedData = kept.subarray(0, mark.length).equals(mark) ? kept.subarray(mark.length) : undefined;

  const script = new vm.Script(wrap(fs.readFileSync(filename, "utf8")), { filename, cachedData }); // zoro: ignore[security/eval] the compiler is the code to run
  const module = { exports: {} };
  script.runInThisContext()(module.exports, createRequire(filename), module, filename, path.dirname(filename));
  if (!cachedData || script.cachedDataRejected) {
    // By then it holds the functions that a run needs.
    process.on("exit", () => store(file, Buffer.concat([mark, script.createCachedData()])));
  }
  return module.exports;
}

module.exports = { loadCompiler };
