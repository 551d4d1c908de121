"""Rebuild the trained reader: tune a teacher on the labels, distil it, and measure the bands.

python -m pip install -e '.[train]'
python bench/train_reader.py DATA --work DIR    # about an hour on two cores

The teacher's encoder is downloaded from the Hugging Face hub. Each stage is kept in DIR, and a second run
goes on from the last. Nothing here reads the passages that are kept aside, except to stay clear of them.
"""

import pickle
import random
from pathlib import Path

import torch

import reader_student
import reader_teacher
from corpus import arguments
from labelled import TUNING, Mark, Passage, passages, tally
from prosecheck.detect.reader import network
from prosecheck.detect.reader.encoding import Vocabulary, readable
from reader_lessons import (
    Floats,
    Lesson,
    draft_lessons,
    imitation_lessons,
    lesson,
    real_lessons,
    unlabelled_lessons,
)
from reader_teacher import Teacher

ENCODER = "distilbert/distilroberta-base"
UNLABELLED_WORDS = 70_000


def show_progress(name: str, tuning: list[Passage], logits: list[Floats]) -> None:
    """The network alone, sentence by sentence."""
    for odds in (-0.8, -0.4, 0.0, 0.4):
        found = (
            [Mark("", *s.locate()) for s, row in zip(readable(p.document), own, strict=True) if row[0] > odds]
            for p, own in zip(tuning, logits, strict=True)
        )
        print(f"{name}, above {odds:4}: {tally(zip(tuning, found, strict=True))}", flush=True)


def tuned_teacher(work: Path, real: list[Lesson], made_up: list[Lesson]) -> Teacher:
    teacher = Teacher(ENCODER)
    if (path := work / "teacher.pt").exists():
        teacher.load_state_dict(torch.load(path))
        return teacher
    # A passage with no tell teaches less, so each is seen once.
    marked, clean = [one for one in real if one.marks], [one for one in real if not one.marks]
    epochs = [made_up + marked + clean[::2], marked + clean[1::2]]
    for loss in reader_teacher.tune(teacher, epochs, 9e-5):
        print(f"teacher: loss {loss:.3f}", flush=True)
    torch.save(teacher.state_dict(), path)
    return teacher


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--epochs", type=int, default=12, help="of the student")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    random.seed(0)
    torch.manual_seed(0)
    real, imitations, drafts = real_lessons(options.data), imitation_lessons(), draft_lessons()[::3]
    lessons = [*real, *imitations, *drafts, *unlabelled_lessons(options.data, UNLABELLED_WORDS)]
    tuning = [passage for passage in passages(options.data, TUNING) if readable(passage.document)]
    teacher = tuned_teacher(options.work, real, imitations + drafts[::2])
    if not (path := options.work / "opinions.pickle").exists():
        on_tuning = reader_teacher.opinions(teacher, list(map(lesson, tuning)), real[:2])
        show_progress("teacher", tuning, [opinion.logits for opinion in on_tuning])
        path.write_bytes(pickle.dumps(reader_teacher.opinions(teacher, lessons, real[::40])))
    words = reader_student.vocabulary_of(lessons)
    vocabulary, opinions = Vocabulary(words), pickle.loads(path.read_bytes())
    examples = [reader_student.example(*pair, vocabulary) for pair in zip(lessons, opinions, strict=True)]
    # The real passages and their imitations are in every epoch, and a third of the rest.
    closest, others = examples[: len(real) + len(imitations)], examples[len(real) + len(imitations) :]
    epochs = [closest + others[number % 3 :: 3] for number in range(options.epochs)]
    student = reader_student.Student(reader_student.embeddings_of(words, teacher))
    for loss in reader_student.train(student, epochs, 3e-3):
        print(f"student: loss {loss:.3f}", flush=True)
    student.save(network.WEIGHTS, words)
    shipped = network.Network(network.WEIGHTS)
    show_progress("student", tuning, [shipped.read(readable(passage.document)).scores for passage in tuning])


if __name__ == "__main__":
    main()
