// Files in Zoro's cache. Whatever goes wrong here costs time only.
"use strict";
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

// Names share a few `slots`, which bounds the cache's size. The reader checks what a file holds.
function cacheFile(cache, name, slots, ending) {
  if (!cache) return undefined;
  try {
    fs.mkdirSync(cache, { recursive: true, mode: 0o700 });
    fs.accessSync(cache, fs.constants.W_OK);
  } catch {
    return undefined;
  }
  return path.join(cache, `${createHash("sha256").update(name).digest()[0] % slots}${ending}`);
}

// Another run may be reading the file.
function store(file, data) {
  const part = `${file}.${process.pid}`;
  try {
    fs.writeFileSync(part, data);
    fs.renameSync(part, file);
  } catch {
    fs.rmSync(part, { force: true });
  }
}

module.exports = { cacheFile, store };
