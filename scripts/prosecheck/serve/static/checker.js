// Asking the server about the text once typing pauses, and dropping answers about an older text.

const PAUSE_MS = 300;
// A call to Jev costs money, so it waits for a longer pause.
const JEV_PAUSE_MS = 1200;
const RETRY_MS = 3000;

export class Checker {
  #turn = 0;
  #timer;
  #inFlight = Promise.resolve();
  #page;

  // `page` gives text() and takes onResult(result), onProblem(message) and onAskingJev().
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
    const answer = await fetch("api/check", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ text: this.#page.text(), may_send: maySend }),
    })
      .then((reply) => reply.json())
      .catch(() => null);
    if (turn !== this.#turn) return null;
    if (!answer) {
      this.#page.onProblem("The server is not answering. Start prose serve again, and the checks will go on.");
      this.check({ pause: RETRY_MS });
    } else if (answer.error) {
      this.#page.onProblem(answer.error);
    } else {
      this.#page.onResult(answer);
    }
    return answer;
  }
}
