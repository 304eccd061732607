// Leads from V8's counts for a script, which may be compiled or wrapped, to the lines of its sources.
"use strict";
const { readFileSync } = require("fs");
const { SourceMap } = require("module");
const path = require("path");
const { fileOf, selection } = require("./node_records.cjs");

// What Vitest and Jest put before a module, on its first line. Source maps know nothing of it.
const WRAPPER = /^(?:['"]use strict['"];\s*async ?\([^)]*\) ?=> ?\{+|\(\{"Object\.<anonymous>":function\([^)]*\)\{)/;
const ONE_LINE_FUNCTION = /^\s*(?:export\s+)?(?:(?:const|let|var)\s+|(?:module\.)?exports\.)[\w$]+\s*=[^=(]*(?:\([^)]*\))?\s*=>/;
// Compilers add these to a module, and they run when it is imported or an export is read.
const COMPILERS_HELPER = /^(_interop|__(import|export|toESM|toCommonJS|copyProps|createBinding|setModuleDefault|name))/;
const EXPORT_GETTER = /^(get|function( get)?)? ?\(\) ?(=> ?)?\{\s*(try \{ )?return [\w$.]+;?\s*(\} catch \{\} ?)?\}$/;
const TOKEN = /[\w$]+|[^\s\w$]/g;
const ADDED_LINES = 3; // that a runner may put after a module

function readMap(script, url) {
  if (!url) return null;
  try {
    const inline = url.match(/^data:.*?base64,(.*)/);
    const file = inline ? script : path.resolve(path.dirname(script), fileOf(url));
    const payload = JSON.parse(inline ? Buffer.from(inline[1], "base64") : readFileSync(file));
    const folder = path.resolve(path.dirname(file), payload.sourceRoot ?? "");
    const resolved = payload.sources.map((source) => path.resolve(folder, fileOf(source ?? "")));
    // A module that was compiled in memory is its own source, whatever the map calls it.
    const isOwn = resolved.length === 1 && path.basename(resolved[0]) === path.basename(script);
    return { ...payload, sources: isOwn && inline ? [script] : resolved };
  } catch {
    return null;
  }
}

exports.Script = class Script {
  #map;
  #read;
  #text;
  #points;

  constructor(file, sourceMapURL, read) {
    this.path = file;
    const map = readMap(file, sourceMapURL);
    this.sources = (map?.sources ?? [file]).filter((source) => selection.coverage.includes(source));
    this.#map = this.sources.length ? map : null;
    this.#read = read;
  }

  get text() {
    return (this.#text ??= this.#read());
  }

  get wrapper() {
    return this.text.match(WRAPPER)?.[0].length ?? 0;
  }

  hasCall(functions) {
    return functions.some(({ functionName, ranges: [{ count, startOffset, endOffset }] }) => {
      const isModule = startOffset < this.wrapper || (startOffset === this.wrapper && !functionName);
      if (!count || isModule || COMPILERS_HELPER.test(functionName)) return false;
      return !(["get", ""].includes(functionName) && EXPORT_GETTER.test(this.text.slice(startOffset, endOffset)));
    });
  }

  report(functions, write) {
    if (!this.sources.length) return;
    if (!this.#points) {
      this.#points = this.#findPoints(functions);
      for (const source of this.sources) {
        if (this.#isReadable(source)) write({ event: "code", source, lines: linesOf(this.#points, source) });
        else write({ event: "unmeasured", source });
      }
    }
    // The innermost range decides, and ranges are nested or apart.
    const ranges = functions.flatMap((measured) => measured.ranges);
    ranges.sort((one, other) => other.startOffset - one.startOffset || one.endOffset - other.endOffset);
    const around = (offset) => ranges.find((range) => range.startOffset <= offset && offset < range.endOffset);
    const ran = this.#points.filter(({ offset }) => around(offset)?.count > 0);
    for (const source of this.sources) write({ event: "ran", source, lines: linesOf(ran, source) });
  }

  // Code that was compiled without a map has other lines than its source.
  #isReadable(source) {
    if (this.#map) return true;
    const added = this.text.split("\n").length - readFileSync(source, "utf8").split("\n").length;
    return added >= 0 && added <= ADDED_LINES;
  }

  // Gives, for each line of a source, the offset in the script of the first code on it.
  #findPoints(functions) {
    const map = this.#map && new SourceMap(this.#map);
    const named = functions.filter(({ functionName }) => functionName).map(({ ranges }) => ranges[0]);
    const points = new Map();
    let start = this.wrapper;
    for (const [row, text] of this.text.slice(start).split("\n").entries()) {
      const end = start + text.length;
      // `const half = (x) => x / 2` runs with its module, and still its function may never be called.
      const body = ONE_LINE_FUNCTION.test(text) && named.find((range) => range.startOffset > start && range.endOffset <= end);
      for (const { index } of text.startsWith("//#") ? [] : text.matchAll(TOKEN)) {
        const place = map ? originOf(map, row, index) : { source: this.path, line: row + 1, column: index };
        const key = place && `${place.source}:${place.line}`;
        if (place && !(points.get(key)?.column < place.column)) {
          points.set(key, { ...place, offset: body ? body.startOffset : start + index });
        }
      }
      start = end + 1;
    }
    return [...points.values()];
  }
};

function originOf(map, row, column) {
  const entry = map.findEntry(row, column);
  if (entry.generatedLine !== row || entry.generatedColumn !== column || !entry.originalSource) return null;
  return { source: entry.originalSource, line: entry.originalLine + 1, column: entry.originalColumn };
}

function linesOf(points, source) {
  return points.filter((point) => point.source === source).map((point) => point.line);
}
