// Asking the server about the text once typing pauses, and dropping answers about an older text.

import { ask } from "./api.js";

const PAUSE_MS = 300;
// A call to Jev costs money, so it waits for a longer pause.
const JEV_PAUSE_MS = 1200;
const RETRY_MS = 3000;
// A suspended server takes the request and says nothing, so only a clock can tell.
const SLOW_MS = 3000;

export class Checker {
  #turn = 0;
  #timer;
  #inFlight = Promise.resolve();
  #page;

  // `page` gives request() and takes onResult(result), onProblem(message), onSlow() and onAskingJev().
  constructor(page) {
    this.#page = page;
  }

  // Only a check that the writer caused, by an edit or a click on a sample, may go on to Jev.
  check({ pause = PAUSE_MS, thenJev = false } = {}) {
    const turn = ++this.#turn;
    this.#after(pause, () => {
      // One at a time, so that a long draft never piles up work in the server.
      this.#inFlight = Promise.allSettled([this.#inFlight]).then(async () => {
        const result = turn === this.#turn && (await this.#ask(turn, false));
        if (!thenJev || !result?.sends_text || result.score === null) return;
        this.#after(JEV_PAUSE_MS, () => {
          this.#page.onAskingJev();
          this.#ask(turn, true);
        });
      });
    });
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  async #ask(turn, maySend) {
    const slow = maySend ? null : setTimeout(this.#page.onSlow, SLOW_MS);
    const answer = await ask("check", { ...this.#page.request(), may_send: maySend }, { waits: true }).catch((e) => e);
    clearTimeout(slow);
    if (turn !== this.#turn) return null;
    if (answer instanceof Error) {
      this.#page.onProblem(answer.message);
      // The server may come back, or the settings be mended, while the page is in view but not in focus.
      if (answer.status !== 413) this.check({ pause: RETRY_MS });
      return null;
    }
    this.#page.onResult(answer);
    return answer;
  }
}
