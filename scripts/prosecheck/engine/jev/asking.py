"""Asking Jev about a document. Whatever fails becomes a note, and the time allowed is kept."""

import threading
import time
from collections import deque
from collections.abc import Sequence

from prosecheck.catalog.rule import Rule
from prosecheck.document.model import Document
from prosecheck.engine.jev.client import LATE, Client
from prosecheck.engine.jev.outcome import UNANSWERED, Answer, Outcome
from prosecheck.engine.jev.passages import Passage, passages_of
from prosecheck.engine.jev.service import JevError, Service
from prosecheck.engine.jev.wire import Reply, request_body

MAX_CONCURRENT_CALLS = 8
USD_PER_INPUT_TOKEN = 0.042 / 1_000_000  # A reported price; the service states none in its replies.
_STANDS = "The local findings stand."
_ABRIDGED = "The text is longer than Jev reads at once, so some questions saw only its start and its end."


def ask_jev(document: Document, rules: Sequence[Rule], *, by: str = "document", seconds: float) -> Outcome:
    deadline = time.monotonic() + seconds
    try:
        service = Service()
    except JevError as error:
        return Outcome(notes=(f"{UNANSWERED}: {error}. {_STANDS}",))
    passages = passages_of(document, rules, by)
    if not passages:
        return Outcome(notes=("Nothing was sent to Jev: no question applies to this text.",))
    client = Client(service, deadline)
    return _outcome(passages, _ask_all(client, service.model, passages, deadline), client.calls)


def _ask_all(client: Client, model: str, passages: list[Passage], deadline: float) -> list[Reply | str]:
    """For each passage, its reply or why there is none."""
    results: list[Reply | str] = [LATE] * len(passages)
    waiting = deque(enumerate(passages))
    general_faults: list[str] = []

    def work() -> None:
        while time.monotonic() < deadline:
            try:
                number, passage = waiting.popleft()
            except IndexError:
                return
            if general_faults:
                results[number] = general_faults[0]
                continue
            try:
                results[number] = client.ask(request_body(model, passage.text, passage.rules))
            except JevError as error:
                results[number] = str(error)
                if error.is_general:
                    general_faults.append(str(error))

    # A name look-up obeys no timeout. A daemon thread can be left behind, which a pool's cannot.
    workers = [threading.Thread(target=work, daemon=True) for _ in passages[:MAX_CONCURRENT_CALLS]]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join(max(0.0, deadline - time.monotonic()))
    return list(results)


def _outcome(passages: list[Passage], results: list[Reply | str], calls: int) -> Outcome:
    answers: list[Answer] = []
    missing: set[str] = set()
    tokens, notes = 0, []
    for passage, result in zip(passages, results, strict=True):
        if isinstance(result, Reply):
            tokens += result.input_tokens
            given, asked = result.probabilities, [rule.id for rule in passage.rules]
            answers += (Answer(name, passage.blocks, given[name]) for name in asked if name in given)
            missing.update(name for name in asked if name not in given)
    if reasons := [result for result in results if isinstance(result, str)]:
        share = f" for {len(reasons)} of {len(results)} passages" if len(reasons) < len(results) else ""
        notes.append(f"{UNANSWERED}{share}: {'; '.join(list(dict.fromkeys(reasons))[:3])}. {_STANDS}")
    if missing:
        notes.append(f"{UNANSWERED} on {', '.join(sorted(missing))}. {_STANDS}")
    if answers and any(passage.is_abridged for passage in passages):
        notes.append(_ABRIDGED)
    return Outcome(tuple(answers), calls, tokens, round(tokens * USD_PER_INPUT_TOKEN, 9), tuple(notes))
