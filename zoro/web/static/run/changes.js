// Each round's diff and findings. It follows the run until the user picks a round.

import { add, badge, drawer, el } from "../lib/dom.js";
import { choice } from "../lib/form.js";
import { count } from "../lib/words.js";
import { diffOf, legend, withFiles } from "./diff.js";
import { reviewDetails } from "./findings.js";
import { stageList } from "./stages.js";

export function changes(run) {
  const picker = el("div.rounds", { role: "radiogroup", ariaLabel: "Round" });
  const [stages, panel] = [el("div.slot"), el("div.stack")];
  const narrowing = choice("Only the repair", { type: "checkbox", onchange: update });
  const element = el("section.card.changes", el("header", el("h2", "Changes"), picker, narrowing), stages, panel);
  const [drawStages, draw] = [stages, panel].map(drawer);
  const tabs = new Map();
  let picked;

  function pick(round) {
    picked = round;
    update();
  }

  function update() {
    const rounds = [...run.rounds.values()];
    const made = rounds.filter((round) => round.candidate?.round === round.number);
    const final = made.findLast((round) => round.candidate.diff === run.report?.run?.diff);
    const shown = picked ?? final ?? rounds.at(-1);
    element.hidden = !shown;
    for (const round of rounds) {
      if (!tabs.has(round)) tabs.set(round, tab(picker, round, pick));
      tabs.get(round)(round === shown);
    }
    const best = shown === final && run.summary.status !== "passed" && made.length > 1;
    const current = run.step?.round === shown?.number && !shown?.ended ? run.step?.stage : null;
    if (!shown) return;
    drawStages([shown.seq, current], () => !shown.judged.edits && stageList(shown, current));
    const { candidate = { diff: "", files: [] } } = shown;
    picker.hidden = run.summary.review_only;
    narrowing.hidden = !candidate.whole_diff || !candidate.files.length;
    const whole = candidate.whole_diff && (narrowing.hidden || !narrowing.control.checked);
    draw([shown.seq, best, Boolean(whole)], () =>
      roundPanel(shown, whole ? withFiles(candidate.whole_diff) : candidate, best),
    );
  }
  return { element, update };
}

/** Adds a round's tab, and gives the function that keeps it up to date. */
function tab(picker, round, pick) {
  const input = el("input", { type: "radio", name: "round", onclick: () => pick(round) });
  const label = el("label", input, el("span.dot"), round.number ? `Round ${round.number}` : "Start");
  add(picker, label);
  return (checked) => {
    const tone = blocking(round).length ? "bad" : round.ended ? "good" : "quiet";
    if (label.className !== tone) label.className = tone;
    if (checked && !input.checked) {
      input.checked = true;
      requestAnimationFrame(() => (picker.scrollLeft = label.offsetLeft - picker.clientWidth / 2));
    }
  };
}

const blocking = (round) => round.findings.filter((finding) => finding.blocking);

function roundPanel(round, candidate, best) {
  const { findings, review, lines = [], ended } = round;
  const open = blocking(round).length;
  const stage = ended ? ` at the ${ended.stage}` : "";
  const verdict = open
    ? `${count(open, "blocking finding")}${stage}`
    : ended
      ? "No blocking findings"
      : "Not fully checked";
  return [
    el(
      "div.row",
      el("span", `${count(candidate.files.length, "file")} changed · ${verdict}`),
      best && candidate.files.length > 0 && badge("Best candidate"),
      legend(lines),
    ),
    diffOf(candidate, findings, lines),
    review && reviewDetails(review),
  ];
}
