"""Build the table of how concrete each word is, from 0 ("sincerity") to 5 ("tractor").

A word's grade is its place on the line from some abstract words to some concrete ones, in the embeddings
of all-MiniLM-L6-v2. The script downloads that model, and needs
`pip install onnxruntime 'tokenizers<1' huggingface_hub`. prose itself needs only the table.
"""

import re

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from corpus import PACKAGE, write_table

MODEL = "Xenova/all-MiniLM-L6-v2"
TABLES = PACKAGE / "language" / "data"
CONCRETE = """egg flour milk table screw hammer onion dog river shoe bottle window truck knife shirt bread
tree brick cable paper chair red blue salt tuesday engine finger kitchen button apple boat file disk
street""".split()
ABSTRACT = """trust clarity purpose growth innovation resilience meaning passion integrity creativity
connection hope courage freedom excellence efficiency empathy bold vibrant seamless authentic reliable
meaningful inspire empower thrive wisdom culture identity confidence curiosity powerful simple""".split()
# The share of words below each grade from 1 up. The abstract end is cut finer, since tells live there.
CUTS = (0.05, 0.15, 0.35, 0.65, 0.85)
BATCH = 256


def embed(words: list[str], tokenizer: Tokenizer) -> np.ndarray:
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    batches = []
    for start in range(0, len(words), BATCH):
        ids = np.array([encoded.ids for encoded in tokenizer.encode_batch(words[start : start + BATCH])])
        mask = (ids > 0).astype("int64")
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        batches.append((states * mask[..., None]).sum(1) / mask.sum(1, keepdims=True))
    vectors = np.concatenate(batches)
    vectors -= vectors.mean(0)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def main() -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    common = re.findall(r"(?m)^\S+", (TABLES / "frequencies.tsv").read_text(encoding="utf-8"))
    known = {*common, *tokenizer.get_vocab(), *CONCRETE, *ABSTRACT}
    words = sorted(word for word in known if re.fullmatch("[a-z]{3,}", word))
    vectors = embed(words, tokenizer)
    concrete, abstract = (vectors[np.isin(words, seeds)].mean(0) for seeds in (CONCRETE, ABSTRACT))
    places = vectors @ (concrete - abstract)
    grades = np.searchsorted(np.quantile(places, CUTS), places)
    write_table(TABLES / "concreteness.tsv", zip(words, map(str, grades), strict=True))


if __name__ == "__main__":
    main()
