// How far a round came, and what each stage measured.

import { el } from "../lib/dom.js";
import { capital, count, joined, number, testCounts } from "../lib/words.js";

const MARKS = { good: "✓", bad: "✕", warning: "!", quiet: "–", live: "…" };

const FIGURES = {
  rules: (round, findings) => count(findings.length, "finding"),
  tests: ({ tests, judged }) => (judged.tests.idle ? "none to run" : tests && testFigures(tests)),
  behaviour: ({ behaviour }, findings) =>
    joined(
      count(findings.filter((finding) => finding.difference).length, "difference"),
      behaviour && `${number(behaviour.compared)} of ${count(behaviour.functions, "changed function")} compared`,
    ),
  review: ({ review }) => review && `${review.ruling}, ${review.score}/10`,
};

function testFigures(tests) {
  const { old_failures: old, changed_lines: changed, covered_lines: covered, mutants, survived } = tests;
  return joined(
    testCounts(tests),
    old.length > 0 && `${number(old.length)} failed before the change too`,
    changed > 0 && `${number(covered)} of ${count(changed, "changed line")} covered`,
    mutants > 0 && `${number(mutants - survived)} of ${count(mutants, "mutant")} caught`,
  );
}

/** `current` is the stage that is under way in this round, if one is. */
export function stageList(round, current) {
  const item = (name) => {
    const [tone, text] = stateOf(round, name, current);
    const mark = el("span.mark", { ariaHidden: "true" }, MARKS[tone]);
    return el(`li.${tone}`, mark, el("div", el("strong", `${capital(name)}: `), el("span", text)));
  };
  return el("ol.stages", { ariaLabel: "Stages" }, Object.keys(FIGURES).map(item));
}

function stateOf(round, name, current) {
  const judged = round.judged[name];
  if (name === current) return ["live", "running"];
  if (!judged) {
    const reason = round.ended?.report.stages.find((stage) => stage.name === name)?.why_not;
    return ["quiet", reason ? `skipped (${inWords(reason)})` : "not run"];
  }
  const figures = FIGURES[name](round, judged.findings);
  const open = judged.findings.filter((finding) => stillBlocks(round, finding)).length;
  if (open && name === "tests") return ["bad", joined(figures, count(open, "blocking finding"))];
  if (open) return ["bad", figures || "failed"];
  if (judged.behaviour?.compared < judged.behaviour?.functions) return ["warning", figures];
  return judged.complete ? ["good", figures || "passed"] : ["warning", joined("incomplete", figures)];
}

/** A permission that comes later in the round makes a warning of the finding. */
const stillBlocks = (round, { rule, blocking }) =>
  blocking && round.findings.some((finding) => finding.rule === rule && finding.blocking);

const inWords = (reason) => (reason.startsWith("--no-") ? "turned off" : reason);
