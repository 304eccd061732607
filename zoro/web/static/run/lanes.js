// The roles side by side: what each was told and said, and a box to write to it.

import { add, badge, drawer, el } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { capital, cost, count } from "../lib/words.js";
import { feed } from "./feed.js";
import { message, roleOf } from "./messages.js";

const ROLES = ["executor", "mentor", "tester"];

export function lanes(run) {
  const element = el("div.lanes");
  let all;
  function update(events) {
    if (!all) {
      all = ROLES.filter((role) => role in run.summary.models).map((role) => lane(run, role));
      add(
        element,
        all.map((one) => one.element),
      );
    }
    for (const one of all) one.update(events);
  }
  return { element, update };
}

function lane(run, role) {
  const head = el("header");
  const meter = el("span.muted.facts");
  const [draw, drawMeter] = [head, meter].map(drawer);
  const messages = feed(`Messages of the ${role}`, message);
  const composer = role !== "tester" && composerFor(run, role);
  const element = el(`section.card.lane.${role}`, { ariaLabel: capital(role) }, head, messages.element, composer);

  function update(events) {
    const working = run.step?.role === role;
    const tokens = count(run.tokens[role] ?? 0, "token");
    const usage = working && run.usage && cost(run.usage);
    draw([working, tokens, run.summary.models[role]], () => [
      el("div.row", el("h2", capital(role)), working && badge("At work", "live")),
      el("span.facts", tokens),
      el("span.muted", run.summary.models[role]),
      meter,
    ]);
    drawMeter(usage);
    if (composer) composer.hidden = !run.summary.listeners.includes(role) && !composer.elements.text.value;
    messages.push(events.filter((event) => roleOf(event) === role));
    for (const { receipt, read } of run.messages.filter((one) => one.role === role && one.receipt)) {
      const words = read ? "Read" : "Not read yet";
      if (receipt.textContent !== words) receipt.textContent = words;
    }
  }
  return { element, update };
}

function composerFor(run, role) {
  const ariaLabel = `Message to the ${role}`;
  const input = el("input", { name: "text", ariaLabel, placeholder: ariaLabel, required: true, autocomplete: "off" });
  async function send() {
    await run.act("message", { role, text: input.value });
    input.value = "";
  }
  return form(".composer", send, input, el("button", "Send"));
}
