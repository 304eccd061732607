// Numbers and names as people read them.

import { badge } from "./dom.js";

const TITLE_LENGTH = 160;
const NAMED = 5;
const STATUSES = {
  running: ["Running", "live"],
  paused: ["Paused", "warning"],
  waiting: ["Needs an answer", "warning"],
  passed: ["Passed", "good"],
  rounds: ["Out of rounds", "bad"],
  budget: ["Out of budget", "bad"],
  stalled: ["Stalled", "bad"],
  question: ["Needs an answer", "warning"],
  interrupted: ["Interrupted", "warning"],
  "model-error": ["Model error", "warning"],
  unchecked: ["Not checked", "warning"],
  conflict: ["Conflict", "warning"],
};

// What the forms call the flags that Zoro's messages name.
const CONTROLS = {
  "--must-pass": "Tests that must pass",
  "--tester": "Have a tester write tests",
  "--same-behaviour": "It is a refactoring",
  "--base": "This branch, against",
};
const FLAG = /(?<![\w`-])--[a-z-]+(?![\w=-])/g;

/** Takes one of Zoro's own sentences, and no output of a tool or a model. */
export const withoutFlags = (text) => text.replace(FLAG, (flag) => (flag in CONTROLS ? `“${CONTROLS[flag]}”` : flag));

export const RATINGS = { excellent: "Excellent", "minor-edits": "Minor edits", "logic-error": "Logic error" };

export const statusOf = (status) => STATUSES[status] ?? [status, "quiet"];

/** A review has one round, so running out of rounds means that it failed. */
export const runBadge = ({ status, review_only }) =>
  review_only && status === "rounds" ? badge("Failed", "bad") : badge(...statusOf(status));

/** The need's first line, with a sign where it is cut. */
export function titleOf({ need, repair, review_only }) {
  const start = [...need.split("\n", 1)[0]].slice(0, TITLE_LENGTH).join("");
  const words = start === need ? need : `${start.trimEnd()} …`;
  if (!repair) return words;
  const kind = review_only ? "Review" : "Repair";
  return need ? `${kind}: ${words}` : `${kind} of your change`;
}

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const number = (value) => Math.round(value).toLocaleString("en");

export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

export const percent = (share) => `${Math.round(share * 100)}%`;

export const joined = (...parts) => parts.filter(Boolean).join(" · ");

export const firstFew = (names) =>
  names.length > NAMED ? `${names.slice(0, NAMED).join(", ")} and ${names.length - NAMED} more` : names.join(", ");

/** Empty for a command that has no results by test. */
export function testCounts({ passed, failed, skipped, unaffected }) {
  const counts = Object.entries({ passed, failed, skipped, "not affected": unaffected });
  return counts
    .filter(([, value]) => value > 0)
    .map(([word, value]) => `${number(value)} ${word}`)
    .join(", ");
}

export function duration(seconds) {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}

export const moment = (time) => new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export const clock = (time) => new Date(time * 1000).toLocaleTimeString();

export function cost({ cpu, memory, processes }) {
  const share = cpu === null ? "…" : `${number(cpu)}%`;
  return joined(`CPU ${share}`, `${number(memory / 1e6)} MB`, processes > 1 && `${processes} processes`);
}
