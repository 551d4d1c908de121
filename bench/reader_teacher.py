"""The teacher: a pretrained encoder, tuned on the labels, which then marks more text for the student."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from prosecheck.document.model import EMPHASIS, HEADING, ITEM, STRONG, Sentence
from prosecheck.language.words import OPAQUE
from reader_lessons import RULES, Floats, Lesson

SUMMARY_WIDTH, TOKEN_WIDTH = 192, 96
_LAYERS = 4  # The lowest of the encoder's six, so that two cores can train it in an hour.
_PIECES = 320
_PIECES_A_STEP = 1600


class Window(NamedTuple):
    """Some sentences of a lesson. `owners` has each piece's sentence, and `words` each token's last piece."""

    lesson: int
    first: int
    pieces: list[int]
    owners: list[int]
    words: list[int]


class Opinion(NamedTuple):
    """For one lesson: the odds of each label, and the teacher's own picture of each sentence and token."""

    logits: Floats
    sentences: Floats
    tokens: Floats


def _typed(sentence: Sentence) -> tuple[str, list[int]]:
    """As Markdown, which the encoder has seen, and the place of each token's last character."""
    block = sentence.block
    opens = sentence is block.sentences[0]
    text = {HEADING: "\n\n## ", ITEM: "\n- "}.get(block.kind, "\n\n") if opens else " "
    signs = [(m, "**" if m.kind == STRONG else "*") for m in block.marks if m.kind in (STRONG, EMPHASIS)]
    done, ends = sentence.start, []
    for start, end in sentence.spans:
        text += block.text[done:start] + "".join(sign for mark, sign in signs if mark.start == start)
        text += block.text[start:end].replace(OPAQUE, "`x`")
        ends.append(len(text) - 1)
        text += "".join(sign for mark, sign in signs if mark.end == end)
        done = end
    return text, ends


class Teacher(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.encoder = AutoModel.from_pretrained(
            name, num_hidden_layers=_LAYERS, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        for part in (self.encoder.embeddings, self.encoder.encoder.layer[0]):
            part.requires_grad_(False)
        size = self.encoder.config.hidden_size
        self.attention = nn.Linear(size, 1)
        self.summary = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * size, SUMMARY_WIDTH), nn.GELU())
        self.out = nn.Linear(SUMMARY_WIDTH, 1 + len(RULES))
        self.out.bias.data = torch.tensor([-2.2] + [-5.0] * len(RULES))

    def windows(self, lessons: list[Lesson]) -> Iterator[Window]:
        for number, lesson in enumerate(lessons):
            texts, ends = zip(*map(_typed, lesson.sentences), strict=True)
            encoded = self.tokenizer(list(texts), add_special_tokens=False, return_offsets_mapping=True)
            each = [ids[:120] or [self.tokenizer.unk_token_id] for ids in encoded["input_ids"]]
            total = sum(map(len, each))
            share = total / -(-total // _PIECES)
            window = Window(number, 0, [self.tokenizer.cls_token_id], [-1], [])
            for place, ids in enumerate(each):
                starts = [start for start, _ in encoded["offset_mapping"][place][: len(ids)]]
                last = np.searchsorted(starts, ends[place], "right") - 1
                window.words.extend((len(window.pieces) + last.clip(0)).tolist())
                window.pieces.extend(ids)
                window.owners.extend([place - window.first] * len(ids))
                if len(window.pieces) > share or place == len(each) - 1:
                    window.pieces.append(self.tokenizer.sep_token_id)
                    window.owners.append(-1)
                    yield window
                    window = Window(number, place + 1, [self.tokenizer.cls_token_id], [-1], [])

    def forward(self, batch: list[Window]) -> list[tuple[Tensor, Tensor, Tensor]]:
        size = max(len(window.pieces) for window in batch)
        padding = self.tokenizer.pad_token_id
        ids = torch.tensor([window.pieces + [padding] * (size - len(window.pieces)) for window in batch])
        states = self.encoder(ids, attention_mask=ids != padding).last_hidden_state
        results = []
        for window, state in zip(batch, states, strict=True):
            state, owners = state[: len(window.pieces)], torch.tensor(window.owners)
            inside = owners == torch.arange(max(window.owners) + 1)[:, None]
            weights = self.attention(state).T.masked_fill(~inside, -1e4).softmax(1)
            mean = inside.float() @ state / inside.sum(1, keepdim=True)
            summary = self.summary(torch.cat([weights @ state, mean], 1))
            results.append((self.out(summary), summary, state[window.words]))
        return results


def _batches(windows: list[Window]) -> list[list[Window]]:
    batches: list[list[Window]] = [[]]
    for window in sorted(windows, key=lambda window: len(window.pieces) + random.uniform(0, 16)):
        if len(window.pieces) * (len(batches[-1]) + 1) > _PIECES_A_STEP:
            batches.append([])
        batches[-1].append(window)
    random.shuffle(batches)
    return batches


def label_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Summed, and only where there is a label."""
    losses = nn.functional.binary_cross_entropy_with_logits(logits, labels.nan_to_num(), reduction="none")
    return (losses * ~labels.isnan() * torch.tensor([1.0] + [0.5] * len(RULES))).sum()


def tune(teacher: Teacher, epochs: list[list[Lesson]], rate: float) -> Iterator[float]:
    """Yields the mean loss after each epoch."""
    plans = [_batches(list(teacher.windows(lessons))) for lessons in epochs]
    head = [weights for name, weights in teacher.named_parameters() if not name.startswith("encoder.")]
    body = [weights for weights in teacher.encoder.parameters() if weights.requires_grad]
    optimizer = torch.optim.AdamW([{"params": body}, {"params": head, "lr": 5e-4}], rate, fused=True)
    steps = sum(map(len, plans))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / 50, 1 - n / steps))
    for lessons, batches in zip(epochs, plans, strict=True):
        teacher.train()
        total = 0.0
        for batch in batches:
            logits = [result[0] for result in teacher(batch)]
            labels = [
                lessons[w.lesson].labels[w.first :][: len(x)] for w, x in zip(batch, logits, strict=True)
            ]
            loss = label_loss(torch.cat(logits), torch.from_numpy(np.concatenate(labels))) / 100
            loss.backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(head + body, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        yield total / len(batches)


@torch.no_grad()
def opinions(teacher: Teacher, lessons: list[Lesson], fit_to: list[Lesson]) -> list[Opinion]:
    """A token's picture is cut to the axes along which the tokens of `fit_to` vary most."""
    teacher.eval()
    sample = torch.cat([result[2] for b in _batches(list(teacher.windows(fit_to))) for result in teacher(b)])
    centre, (_, spread, axes) = sample.mean(0), torch.pca_lowrank(sample, TOKEN_WIDTH)
    axes = axes / (spread.square().mean() / len(sample)).sqrt()
    parts: list[dict[int, list[Floats]]] = [{} for _ in lessons]
    for batch in _batches(list(teacher.windows(lessons))):
        for window, (logits, summary, tokens) in zip(batch, teacher(batch), strict=True):
            tokens = (tokens - centre) @ axes
            parts[window.lesson][window.first] = [logits.numpy(), summary.numpy(), tokens.half().numpy()]
    return [Opinion(*map(np.concatenate, zip(*map(own.get, sorted(own)), strict=True))) for own in parts]
