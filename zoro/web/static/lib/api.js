// Talks to zoro serve, and tells the user when it cannot.

import { fill } from "./dom.js";
import { everyTab } from "./kept.js";
import { withoutFlags } from "./words.js";

const RETRY_MS = 1000;
const trouble = document.querySelector("#trouble");

/** The server is gone, or was restarted with a new token. Either can pass. */
class Disconnected extends Error {}

/** Moves the token out of the address. Unlike a cookie, this storage is not shared with the machine's other ports. */
export function takeToken() {
  const token = /^#token=([\w-]+)$/.exec(location.hash)?.[1];
  if (!token) return false;
  localStorage.setItem("token", token);
  history.replaceState(null, "", "#/");
  return true;
}

async function request(path, options) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("token")}`, "Content-Type": "application/json" };
  let response, text;
  try {
    response = await fetch(`/api/${path}`, { headers, ...options });
    text = await response.text();
  } catch {
    throw new Disconnected("No answer from the server. Runs go on without it. Start it again and open its new link.");
  }
  if (response.ok) return JSON.parse(text);
  const reason = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text).error : text;
  throw response.status === 401 ? new Disconnected(reason) : new Error(withoutFlags(reason));
}

export const get = (path) => request(path);

export const post = (path, body = {}) => request(path, { method: "POST", body: JSON.stringify(body) });

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const isConnected = () => !document.body.classList.contains("disconnected");

function setConnected(connected) {
  if (connected === isConnected()) return;
  document.body.classList.toggle("disconnected", !connected);
  if (connected) fill(trouble);
  else if (location.hash.length > "#/".length) everyTab.set("cut off at", location.hash);
  dispatchEvent(new Event("connection"));
}

/** Gives, once, the view in which a tab last lost the server. */
export function takeLostView() {
  const address = everyTab.get("cut off at");
  everyTab.remove("cut off at");
  return address;
}

/** Does the work, again and again while there is no connection. Gives false if it was refused or left. */
export async function attempt(work, signal) {
  while (!signal.aborted) {
    try {
      await work();
      setConnected(true);
      return true;
    } catch (error) {
      if (signal.aborted) break;
      setConnected(!(error instanceof Disconnected));
      if (trouble.textContent !== error.message) fill(trouble, error.message);
      if (isConnected()) {
        signal.addEventListener("abort", () => fill(trouble), { once: true });
        break;
      }
      await sleep(RETRY_MS);
    }
  }
  return false;
}

/** Repeats the work until the view is left. The work gives the milliseconds to wait. */
export async function poll(work, signal) {
  let wait;
  while (await attempt(async () => (wait = await work()), signal)) await sleep(wait);
}
