// Each round's diff and findings. It follows the run until the user picks a round.

import { add, badge, drawer, el } from "../lib/dom.js";
import { count, testCounts } from "../lib/words.js";
import { diffOf } from "./diff.js";
import { reviewDetails, rulingBadge } from "./findings.js";

export function changes(run) {
  const picker = el("div.rounds", { role: "radiogroup", ariaLabel: "Round" });
  const panel = el("div.stack");
  const element = el("section.card.changes", el("header", el("h2", "Changes"), picker), panel);
  const draw = drawer(panel);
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
    const best = shown === final && run.summary.status !== "passed";
    if (shown) draw([shown.seq, best], () => roundPanel(shown, best));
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

/** Old failures are counted, and block nothing. */
const testsTone = (round) => (blocking(round).some(({ rule }) => rule.startsWith("tests/")) ? "bad" : "quiet");

function roundPanel(round, best) {
  const { candidate, findings, review, tests, ended } = round;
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
      el("span", `${count(candidate?.files.length ?? 0, "file")} changed · ${verdict}`),
      tests && testCounts(tests) && badge(`Tests: ${testCounts(tests)}`, testsTone(round)),
      review && rulingBadge(review),
      best && candidate?.files.length > 0 && badge("Best candidate"),
    ),
    diffOf(candidate, findings),
    review && reviewDetails(review),
  ];
}
