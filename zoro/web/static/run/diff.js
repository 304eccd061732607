// A candidate's files, with each finding under its line, and which lines the tests ran.

import { badge, el, folded } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { findingCard, findingList } from "./findings.js";
import { parsePatch } from "./patch.js";

const OPEN_LINES = 1500; // once so many are drawn, further files start folded
const SIGNS = { added: "+", removed: "−", gap: "⋯" };
const COVERAGE = { covered: ["✓", "A test runs this line"], untested: ["!", "No test runs this line"] };

export function diffOf({ diff, files }, findings = [], measured = []) {
  const patch = parsePatch(diff);
  const byPath = Map.groupBy(findings, (finding) => finding.path);
  const changed = new Set(files.map((file) => file.path));
  let room = OPEN_LINES;
  function draw(file) {
    const [lines, own] = [patch.get(file.path) ?? [], byPath.get(file.path) ?? []];
    const coverage = coverageOf(measured.find(({ path }) => path === file.path));
    const open = lines.length <= room;
    if (open) room -= lines.length;
    return el(
      "div.file",
      folded(title(file, lines, own, coverage), () => body(lines, own, coverage), open),
    );
  }
  return [
    findingList(findings.filter((finding) => !changed.has(finding.path))),
    files.length ? files.map(draw) : el("p.muted", "No file has changed."),
  ];
}

/** A bare diff in the shape of a candidate. */
export const withFiles = (diff) => ({ diff, files: [...parsePatch(diff).keys()].map((path) => ({ path })) });

export function legend(measured) {
  const key = (kind) => el("span", coverageMark(kind), ` ${kind}`);
  return measured.length > 0 && el("span.row.muted.legend", Object.keys(COVERAGE).map(key));
}

/** `covered` or `untested`, by line. */
const coverageOf = (file) =>
  new Map(Object.keys(COVERAGE).flatMap((kind) => file?.[kind].map((line) => [line, kind]) ?? []));

function coverageMark(kind) {
  if (!kind) return el("span");
  const [sign, meaning] = COVERAGE[kind];
  return el(`span.coverage.${kind}`, { role: "img", ariaLabel: meaning, title: meaning }, sign);
}

function title({ path, before, after }, lines, findings, coverage) {
  const tally = (kind) => el(`span.${kind}-count`, SIGNS[kind], lines.filter((line) => line.kind === kind).length);
  const untested = [...coverage.values()].filter((kind) => kind === "untested").length;
  return [
    el("code", path),
    before === null && badge("new"),
    after === null && badge("deleted"),
    tally("added"),
    tally("removed"),
    untested > 0 && badge(count(untested, "untested line"), "warning"),
    findings.length > 0 && el("span.muted", count(findings.length, "finding")),
  ];
}

function body(lines, findings, coverage) {
  const shown = new Set(lines.map((line) => line.after).filter(Boolean));
  const byLine = Map.groupBy(findings, (finding) => finding.line);
  const row = ({ kind, before, after, text }) =>
    el(
      `div.line.${kind}`,
      el("span.number", before),
      el("span.number", after),
      coverageMark(coverage.get(after)),
      el("span.sign", SIGNS[kind]),
      el("code", text.replace(/\r$/, "")),
    );
  return [
    findingList(findings.filter((finding) => !shown.has(finding.line))),
    lines.map((line) => [row(line), byLine.get(line.after)?.map((finding) => findingCard(finding))]),
  ];
}
