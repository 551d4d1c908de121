"""The student: the small network that ships, trained on the labels and on the teacher's opinions."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from prosecheck.detect.reader import encoding, network
from prosecheck.detect.reader.encoding import MOST_TOKENS, Vocabulary
from prosecheck.language.table import DATA_FOLDER
from reader_lessons import RULES, Lesson
from reader_teacher import SUMMARY_WIDTH, TOKEN_WIDTH, Opinion, Teacher, label_loss

_WIDTH, _WORDS, _ENDINGS = 128, 24_000, 600
_TOKENS_A_STEP = 3000
_GAP = sum(network.WORD_STEPS) // 2  # The widest step, so that no text in a batch sees the next.
_SENTENCE_GAP = network.NEIGHBOURS
_TRUST_IN_LABELS = 0.5  # Against the teacher, where there are both.


class Example(NamedTuple):
    """A lesson as arrays. The first five have a row for each token, and the rest one for each sentence."""

    words: Tensor
    masked: Tensor  # What each word would be if the vocabulary lacked it.
    looks: Tensor
    quoted: Tensor  # The rule marked on its sentence, from 1: positive inside the quote, else negative.
    pictures: Tensor
    starts: Tensor
    labels: Tensor
    summaries: Tensor


def vocabulary_of(lessons: list[Lesson]) -> list[str]:
    """The words that several lessons use, then the common ones of English at large, then the stand-ins."""
    counts = Counter(t for lesson in lessons for t in {t for s in lesson.sentences for t in s.tokens})
    plain = [
        word for word, count in counts.most_common() if count >= 3 and (len(word) < 2 or word[0].isalpha())
    ]
    common = Path(DATA_FOLDER, "frequencies.tsv").read_text("utf-8").split()[::2]
    words = [word for word in dict.fromkeys(plain + common) if not any(map(str.isdigit, word))][:_WORDS]
    endings = Counter(map(encoding.stand_in, counts.keys() - set(words))).most_common(_ENDINGS)
    signs = [encoding.UNKNOWN, encoding.RUNS_ON, *encoding.OPENINGS.values()]
    return list(dict.fromkeys([*signs, *(ending for ending, _ in endings), *words]))


def example(lesson: Lesson, opinion: Opinion, vocabulary: Vocabulary) -> Example:
    words, looks, starts = map(torch.tensor, encoding.encode(lesson.sentences, vocabulary))
    masked, quoted, pictures = (
        words.clone(),
        torch.zeros_like(words),
        torch.zeros(len(words), TOKEN_WIDTH).half(),
    )
    done = 0
    for sentence, start in zip(lesson.sentences, starts.tolist(), strict=True):
        tokens = sentence.tokens[:MOST_TOKENS]
        own = slice(start + 1, start + 1 + len(tokens))
        masked[own] = torch.tensor([vocabulary[t] if len(t) < 4 else _masked(t, vocabulary) for t in tokens])
        pictures[own] = torch.from_numpy(opinion.tokens[done : done + len(tokens)])
        done += len(sentence.tokens)
        for mark in (mark for mark in lesson.marks if mark.rule in RULES):
            if mark.start < sentence.locate().end and sentence.locate().start < mark.end:
                places = (sentence.block.locate(*span) for span in sentence.spans[:MOST_TOKENS])
                inside = torch.tensor([mark.start < end and first < mark.end for first, end in places])
                quoted[own] = (2 * inside - 1) * (1 + RULES.index(mark.rule))
    given, believed = torch.from_numpy(lesson.labels), torch.from_numpy(opinion.logits).sigmoid()
    labels = torch.where(given.isnan(), believed, torch.lerp(believed, given, _TRUST_IN_LABELS))
    return Example(
        words, masked, looks, quoted, pictures, starts, labels, torch.from_numpy(opinion.sentences)
    )


def _masked(token: str, vocabulary: Vocabulary) -> int:
    return vocabulary.get(encoding.stand_in(token), 0)


def _cropped(whole: Example) -> Example:
    """A few of its sentences, since a reply or a rule's example may have no neighbours."""
    first = random.randrange(len(whole.starts))
    last = first + random.choice((1, 2, 3, 5, 8))
    start, end = int(whole.starts[first]), int(whole.starts[last]) if last < len(whole.starts) else None
    by_token, by_sentence = (part[start:end] for part in whole[:5]), (part[first:last] for part in whole[6:])
    return Example(*by_token, whole.starts[first:last] - start, *by_sentence)


def _spread(sizes: list[int], gap: int) -> tuple[Tensor, int]:
    """The place of each row once the texts lie end to end with gaps between, and the length of it all."""
    places = torch.arange(sum(sizes)) + gap * torch.arange(len(sizes)).repeat_interleave(torch.tensor(sizes))
    return places, -(-(int(places[-1]) + 1) // 64) * 64


class Student(nn.Module):
    pretrained: Tensor

    def __init__(self, pretrained: Tensor) -> None:
        """A word is a projection of the teacher's own embedding, so even one that no lesson has is placed."""
        super().__init__()
        self.register_buffer("pretrained", pretrained)
        self.projection = nn.Linear(pretrained.shape[1], _WIDTH)
        self.corrections = nn.Embedding(len(pretrained), _WIDTH, _weight=torch.zeros(len(pretrained), _WIDTH))
        self.looks = nn.Embedding(encoding.LOOKS, _WIDTH, _weight=0.1 * torch.randn(encoding.LOOKS, _WIDTH))
        self.layers = nn.ModuleDict(
            {f"word{number}": nn.Linear(3 * _WIDTH, _WIDTH) for number in range(len(network.WORD_STEPS))}
            | {f"sentence{n}": nn.Linear(3 * _WIDTH, _WIDTH) for n in range(len(network.SENTENCE_STEPS))}
            | {"pool": nn.Linear(3 * _WIDTH + 1, _WIDTH), "summary": nn.Linear(2 * _WIDTH, _WIDTH)}
            | {"out": nn.Linear(_WIDTH, 1 + len(RULES)), "quote": nn.Linear(_WIDTH, 1 + len(RULES))}
        )
        self.layers["out"].bias.data = torch.tensor([-2.2] + [-5.0] * len(RULES))
        self.to_picture, self.to_summary = nn.Linear(_WIDTH, TOKEN_WIDTH), nn.Linear(_WIDTH, SUMMARY_WIDTH)

    def _embed(self, words: Tensor) -> Tensor:
        embedded: Tensor = self.projection(self.pretrained[words]) + self.corrections(words)
        return embedded

    def _convolve(
        self, name: str, steps: tuple[int, ...], rows: Tensor, sizes: list[int], gap: int
    ) -> Tensor:
        """Returns the rows as they were spread out, with zeros in the gaps."""
        places, length = _spread(sizes, gap)
        states = rows.new_zeros(length, _WIDTH).index_copy(0, places, rows)
        is_text = rows.new_zeros(length, 1).index_fill(0, places, 1)
        for number, step in enumerate(steps):
            padded = functional.pad(states, (0, 0, step, step))
            outputs = self.layers[f"{name}{number}"](
                torch.cat([padded[:length], states, padded[-length:]], 1)
            )
            states = states + outputs.relu() * is_text
        return states

    def forward(self, batch: list[Example]) -> tuple[Tensor, Tensor, Tensor]:
        """The odds for each sentence, its summary, and the state of each token."""
        words, masked, looks = (torch.cat([one[part] for one in batch]) for part in range(3))
        if self.training:
            words = torch.where(torch.rand(len(words)) < 0.08, masked, words)
        distinct, order = words.unique(return_inverse=True)  # type: ignore[no-untyped-call]
        rows = functional.dropout(self._embed(distinct), 0.1, self.training)[order] + self.looks(looks)
        sizes, counts = [len(one.words) for one in batch], [len(one.starts) for one in batch]
        tokens = self._convolve("word", network.WORD_STEPS, rows, sizes, _GAP)[_spread(sizes, _GAP)[0]]
        lengths = torch.cat([one.starts.diff(append=torch.tensor([len(one.words)])) for one in batch])
        pooled = [torch.segment_reduce(tokens, how, lengths=lengths) for how in ("max", "mean")]
        pooled += [tokens[lengths.cumsum(0) - lengths], lengths.log()[:, None]]
        rows = self.layers["pool"](functional.dropout(torch.cat(pooled, 1), 0.1, self.training)).relu()
        states = self._convolve("sentence", network.SENTENCE_STEPS, rows, counts, _SENTENCE_GAP)
        around = functional.avg_pool1d(states.T, 2 * network.NEIGHBOURS + 1, 1, network.NEIGHBOURS).T
        joined = torch.cat([states, around], 1)[_spread(counts, _SENTENCE_GAP)[0]]
        summaries = self.layers["summary"](functional.dropout(joined, 0.1, self.training)).relu()
        return self.layers["out"](summaries), summaries, tokens

    def loss(self, batch: list[Example]) -> Tensor:
        logits, summaries, tokens = self(batch)
        whole = Example(*map(torch.cat, zip(*batch, strict=True)))
        loss = label_loss(logits, whole.labels) / len(logits)
        loss = loss + 0.5 * functional.mse_loss(self.to_summary(summaries), whole.summaries)
        loss = loss + 0.5 * functional.mse_loss(self.to_picture(tokens), whole.pictures.float())
        marked = whole.quoted[whole.quoted != 0]
        odds = self.layers["quote"](tokens[whole.quoted != 0])
        odds = odds[:, 0] + odds.gather(1, marked.abs()[:, None])[:, 0]  # What all rules share, and its own.
        quotes = functional.binary_cross_entropy_with_logits(odds, (marked > 0).float(), reduction="sum")
        return loss + quotes / len(tokens)

    @torch.no_grad()
    def save(self, path: str, words: list[str]) -> None:
        table = self._embed(torch.arange(len(words)))
        scale = table.abs().amax(1, keepdim=True) / 127
        arrays = {"words": (table / scale).round().to(torch.int8), "words.scale": scale}
        arrays["looks.weight"] = self.looks.weight
        for name, layer in self.layers.items():
            weight = layer.weight.T.contiguous()
            arrays[f"{name}.weight"] = weight.view(3, _WIDTH, _WIDTH) if name[-1].isdigit() else weight
            arrays[f"{name}.bias"] = layer.bias
        texts = {"rules": " ".join(RULES), "vocabulary": "\n".join(words)}
        stored = {name: np.frombuffer(text.encode(), np.uint8) for name, text in texts.items()}
        np.savez(path, **stored, **{name: array.detach().numpy() for name, array in arrays.items()})  # type: ignore[arg-type]


@torch.no_grad()
def embeddings_of(words: list[str], teacher: Teacher) -> Tensor:
    table = teacher.encoder.get_input_embeddings().weight
    pieces = teacher.tokenizer([" " + word for word in words], add_special_tokens=False)["input_ids"]
    vectors = torch.stack([table[ids].mean(0) for ids in pieces])
    return functional.normalize(vectors - vectors.mean(0)) * 20


def train(student: Student, epochs: list[list[Example]], rate: float) -> Iterator[float]:
    """Yields the mean loss after each epoch."""
    plans = []
    for examples in epochs:
        crops = [_cropped(one) for one in examples if random.random() < 0.5]
        batches, size = [list[Example]()], 0
        for one in random.sample(examples + crops, len(examples) + len(crops)):
            if size > _TOKENS_A_STEP:
                batches.append([])
                size = 0
            batches[-1].append(one)
            size += len(one.words)
        plans.append(batches)
    optimizer = torch.optim.AdamW(student.parameters(), rate, weight_decay=0.05, fused=True)
    steps = sum(map(len, plans))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / 200, 1 - n / steps))
    for batches in plans:
        student.train()
        total = 0.0
        for batch in batches:
            loss = student.loss(batch)
            loss.backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(student.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        yield total / len(batches)
