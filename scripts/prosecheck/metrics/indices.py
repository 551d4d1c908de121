"""The further readability indices, from textstat."""

from prosecheck.document.model import Document
from prosecheck.language.words import OPAQUE


def further_indices(document: Document) -> dict[str, float]:
    """textstat finds sentences by their full stops, so it gets each as plain words with one stop."""
    sentences = (
        " ".join(word.replace(".", "") for word in sentence.words if word != OPAQUE)
        for sentence in document.sentences
    )
    text = " ".join(f"{sentence.capitalize()}." for sentence in sentences if sentence)
    if not text:
        return {}
    import textstat  # Takes most of a second.

    indices = {
        "gunning_fog": textstat.gunning_fog,
        "smog_index": textstat.smog_index,
        "coleman_liau_index": textstat.coleman_liau_index,
        "dale_chall_score": textstat.dale_chall_readability_score,
    }
    return {name: round(index(text), 2) for name, index in indices.items()}
