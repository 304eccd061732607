// A run's events, sorted into what the page shows.

import { post } from "../lib/api.js";

export class RunState {
  seq = 0;
  unseen = []; // the events that no part has drawn yet
  latest = {}; // the last event of each kind
  rounds = new Map();
  tokens = {}; // by role
  writes = []; // those that have not been undone

  constructor(id) {
    this.id = id;
  }

  take({ summary, usage, counterexamples, events }) {
    this.summary = summary;
    this.usage = usage;
    this.counterexamples = counterexamples;
    for (const event of events) this.#note(event);
  }

  /** The step that is under way, if one is. */
  get step() {
    const { step, attached } = this.latest;
    return this.summary.status === "running" && step?.seq > attached.seq ? step : null;
  }

  /** What the run came to; null while it runs, and after it was killed. */
  get report() {
    const { finished, attached } = this.latest;
    return finished?.seq > (attached?.seq ?? 0) ? finished.report : null;
  }

  act(action, body) {
    return post(`runs/${this.id}/${action}`, body);
  }

  #note(event) {
    this.seq = event.seq;
    this.unseen.push(event);
    this.latest[event.kind] = event;
    if (event.kind === "answer") {
      event.asker = this.latest.question?.role;
    } else if (event.kind === "applied") {
      this.writes.push(event);
    } else if (event.kind === "undone") {
      this.writes = [];
    } else if (event.kind === "reply") {
      this.tokens[event.role] = (this.tokens[event.role] ?? 0) + event.prompt_tokens + event.reply_tokens;
    } else if (["candidate", "judged", "round_ended"].includes(event.kind)) {
      this.#noteInRound(event);
    }
  }

  #noteInRound(event) {
    const round = this.rounds.get(event.round) ?? { number: event.round, judged: {} };
    this.rounds.set(event.round, round);
    round.seq = event.seq;
    round.candidate = this.latest.candidate;
    round.ended = event.kind === "round_ended" ? event : null;
    if (event.kind === "judged") round.judged[event.stage] = event.findings;
    round.findings = round.ended?.report.findings ?? Object.values(round.judged).flat();
    round.tests = event.tests ?? event.report?.tests ?? round.tests;
    round.review = event.review ?? event.report?.review ?? round.review;
  }
}
