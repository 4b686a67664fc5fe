"""Languages, and the techniques described in them."""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias, final

from . import _native
from ._input import encode
from ._names import TECHNIQUES, technique_number


@final
class Language:
    """The sentences of one language: the built-in "en" or "ja", or your own from a file.

    Wherever a call takes `lang`, a code will do too.
    """

    __slots__ = ("_native", "_source")

    TEMPLATE: str = _native.SENTENCES
    """The file of the English sentences, from which a translation starts."""

    def __init__(self, code: str = "en") -> None:
        self._native = _native.Language.built_in(code)
        self._source: str | bytes = self._native.tag

    @classmethod
    def parse(cls, text: str | bytes) -> Self:
        """The language in the text of a file. What it lacks is given in English."""
        language = object.__new__(cls)
        language._source = source = encode(text) if isinstance(text, str) else bytes(text)
        language._native = _native.Language.parse(source)
        return language

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """The language in a file of UTF-8. A fault in it raises `TextError`."""
        with Path(path).open("rb") as file:
            return cls.parse(file.read(_native.MAX_LANGUAGE_BYTES + 1))

    @property
    def tag(self) -> str:
        """Its BCP 47 tag, such as "ja"."""
        return self._native.tag

    def __reduce__(self) -> tuple[Any, ...]:
        return Language if isinstance(self._source, str) else Language.parse, (self._source,)

    def __eq__(self, other: object) -> bool:
        return self._source == other._source if isinstance(other, Language) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._source)

    def __repr__(self) -> str:
        return f"<Language {self.tag}>"


LanguageLike: TypeAlias = Language | str

ENGLISH = Language()

_built_in = lru_cache(16)(Language)


def language_of(lang: LanguageLike | None) -> Language:
    if lang is None:
        return ENGLISH
    return lang if isinstance(lang, Language) else _built_in(lang)


class Technique(NamedTuple):
    """A technique, described in one language."""

    technique: str
    """Its English name, which calls take: one of `TECHNIQUES`."""
    id: int
    """Its number, which never changes."""
    name: str
    """Its name in the language."""
    family: str
    """The English name of its family, which calls take."""
    family_name: str
    """The name of its family in the language."""
    aliases: tuple[str, ...]
    """The other names that it answers to."""
    strategies: tuple[str, ...]
    """The strategies that try it."""
    lesson: str
    """A paragraph that teaches it."""


def techniques(*, lang: LanguageLike | None = None) -> tuple[Technique, ...]:
    """Every technique: those of the coach in the order in which it tries them, then the others."""
    return tuple(
        Technique(**record | {key: tuple(record[key]) for key in ("aliases", "strategies")})
        for record in json.loads(language_of(lang)._native.techniques())
    )


def technique(name: str, *, lang: LanguageLike | None = None) -> Technique:
    """The technique with this name or alias."""
    english = TECHNIQUES[technique_number(name)]
    return next(one for one in techniques(lang=lang) if one.technique == english)
