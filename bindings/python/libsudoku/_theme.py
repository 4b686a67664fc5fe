"""The colours and the language of pictures."""

import json
from collections.abc import Mapping
from typing import TypeAlias

from . import _native
from ._language import LanguageLike, language_of

Theme: TypeAlias = str | Mapping[str, str]
"""The name "light" or "dark", or colours by name over the theme that the key "base" names."""


def appearance(theme: Theme | None, lang: LanguageLike | None) -> "_native._Appearance":
    text = theme if theme is None or isinstance(theme, str) else json.dumps(dict(theme))
    return text, None if lang is None else language_of(lang)._native
