"""The kinds of Kubernetes object, which take capitals in a document about Kubernetes."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan, hit_on_tokens
from prosecheck.document.model import Sentence
from prosecheck.language.inflect import THIRD, inflect
from prosecheck.language.words import FUNCTION_WORDS


def _spellings(kinds: str) -> dict[str, str]:
    return {form.lower(): form for kind in kinds.split() for form in (kind, inflect(kind, THIRD))}


_SUBJECT = ("kubernetes", "k8s", "kubectl", "kubelet", "openshift", "minikube")
_KINDS = _spellings(
    """Pod ConfigMap StatefulSet DaemonSet ReplicaSet CronJob PersistentVolume PersistentVolumeClaim
    StorageClass ServiceAccount NetworkPolicy ClusterRole RoleBinding ClusterRoleBinding
    CustomResourceDefinition HorizontalPodAutoscaler PodDisruptionBudget ResourceQuota LimitRange
    EndpointSlice IngressClass"""
)
_ALSO_PLAIN_WORDS = _spellings("Service Deployment Ingress Secret")
_CONTEXT = frozenset((*_SUBJECT, *_KINDS, "manifest", "namespace", "replicas", "selector", "cluster"))
_BEFORE_AN_OBJECT = frozenset("a an the each every your its this that new and or , kubernetes k8s".split())
_PLAIN_COMPOUNDS = frozenset(
    """mesh meshes discovery provider providers level account accounts process pipeline strategy key keys
    traffic controller controllers of time""".split()
)


def kubernetes_kind(scan: Scan) -> Iterator[Hit]:
    if not _is_about_kubernetes(scan):
        return
    for sentence in scan.sentences_with(*_KINDS, *_ALSO_PLAIN_WORDS):
        names_several = len(_ALSO_PLAIN_WORDS.keys() & sentence.tokens) > 1
        has_context = names_several or not _CONTEXT.isdisjoint(sentence.tokens)
        for place, token in enumerate(sentence.tokens):
            kind = _KINDS.get(token)
            if has_context and token in _ALSO_PLAIN_WORDS and _names_an_object(sentence, place):
                kind = _ALSO_PLAIN_WORDS[token]
            if kind and sentence.cased[place] not in (kind, kind.upper()) and not _is_typed(sentence, place):
                message = f'Kubernetes spells this kind "{kind}".'
                yield hit_on_tokens(sentence, place, place, message, replacements=(kind,))


def _is_about_kubernetes(scan: Scan) -> bool:
    """One passing mention in a long text does not make its pea pods objects."""
    mentions = len(scan.sentences_with(*_SUBJECT)) + scan.document.source.count("kubectl ")
    return mentions >= 3 or mentions * 40 >= max(len(scan.sentences), 1)


def _names_an_object(sentence: Sentence, place: int) -> bool:
    tokens = sentence.tokens
    after = tokens[place + 1] if place + 1 < len(tokens) else "."
    if not place or after in _PLAIN_COMPOUNDS or tokens[max(0, place - 2) : place] == ["as", "a"]:
        return False
    is_plural = tokens[place].endswith("s") and tokens[place] != "ingress"
    return tokens[place - 1] in _BEFORE_AN_OBJECT or (is_plural and tokens[place - 1] in FUNCTION_WORDS)


def _is_typed(sentence: Sentence, place: int) -> bool:
    """Part of a command or a path that lacks its backticks."""
    start, end = sentence.spans[place]
    around = sentence.block.text[max(0, start - 1) : end + 1]
    return "/" in around or "=" in around or sentence.tokens[max(0, place - 2)] == "kubectl"
