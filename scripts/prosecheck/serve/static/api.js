// Asking the server. A fault becomes an Error that can be shown as it is.

const NOT_ANSWERING = "The server is not answering. Start or resume prose serve, and the page will go on.";
const PATIENCE_MS = 10_000;

// The error has a `status` if the server answered at all.
export async function ask(route, body, { waits = false } = {}) {
  let reply, answer;
  try {
    reply = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: waits ? null : AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await reply.json();
  } catch {
    throw new Error(NOT_ANSWERING);
  }
  if (!reply.ok) throw Object.assign(new Error(answer.error), { status: reply.status });
  return answer;
}
