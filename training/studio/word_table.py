"""Computes each word's traits during training. Only its output ships."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from pragcolor_gui.inference.meanings import Profile
from training.studio.evidence import Evidence
from training.studio.priors import Priors
from training.studio.speaker import PROFILE_SIZE, Traits

# Blurs the features, so that they cannot serve to tell one attested word from another.
_FEATURE_NOISE = 0.3

# A profile holds for every color, so the survey may change only some of its parts: these for each
# kind of word, and these for one word that it has several examples of.
_KIND_PARTS = torch.tensor(Profile(midtone_lightness_pull=1.0, midtone_color_pull=1.0))
_WORD_PARTS = Profile(lightness=1.0, chroma=1.0, midtone_lightness_pull=1.0)
_SEVERAL = 3


class WordTable(nn.Module):
    def __init__(
        self, evidence: Evidence, words: Sequence[str], priors: Priors, code_size: int
    ) -> None:
        super().__init__()
        self.statistics = _floats(np.hstack([priors.statistics, priors.compounds.features]))
        self.profiles, self.laws = _floats(priors.profiles), _floats(priors.laws)
        self.own_colors = [
            _floats(priors.parts[name]).flatten(1) for name in ("modes", "preferences", "scatter")
        ]
        self.encoder = nn.Sequential(
            nn.Linear(self.statistics.shape[-1] + PROFILE_SIZE + 1, 48),
            nn.SiLU(),
            nn.Linear(48, code_size),
        )

        # A word with examples learns habits of its own. Slot 0, for all the others, stays empty.
        examples = Counter(example.word for example in evidence.examples)
        slots = {word: slot for slot, word in enumerate(examples, start=1)}
        self.slots = torch.tensor([slots.get(word, 0) for word in words])
        self.habits = nn.Embedding(len(slots) + 1, code_size + PROFILE_SIZE, padding_idx=0)
        nn.init.zeros_(self.habits.weight)
        self.own_parts = _floats([_own_parts(word, examples[word], evidence) for word in words])
        self.kinds = _floats([_kind(word, examples[word], evidence) for word in words])
        self.kind_habits = nn.Parameter(torch.zeros(self.kinds.shape[-1], PROFILE_SIZE))

    def forward(
        self, rows: Tensor, as_new: Tensor | None = None, is_mined: Tensor | None = None
    ) -> Traits:
        """`as_new` marks words to treat as never seen; `is_mined`, pairs from color names."""
        no = torch.zeros_like(rows)
        view = no if as_new is None else as_new.long()
        source = no if is_mined is None else is_mined
        profile = self.profiles[view, rows]
        features = torch.cat([self.statistics[rows], profile], dim=-1)
        if self.training:
            features = features + _FEATURE_NOISE * torch.randn_like(features)
        code = self.encoder(torch.cat([features, source[:, None].float()], dim=-1))

        is_known = (1 - view)[:, None]
        habits, own_change = self.habits(self.slots[rows]).split([code.shape[-1], PROFILE_SIZE], -1)
        kind_change = self.kinds[rows] @ (self.kind_habits * _KIND_PARTS)
        modes, preferences, scatter = (part[rows] for part in self.own_colors)
        return Traits(
            profile + is_known * (own_change * self.own_parts[rows] + kind_change),
            self.laws[view, rows],
            modes,
            preferences,
            scatter,
            code + is_known * habits,
        )


def _own_parts(word: str, examples: int, evidence: Evidence) -> Profile:
    entry = evidence.glossary.get(word)
    if entry is None or entry.is_whole_tone or examples < _SEVERAL:
        return Profile()
    # The survey's "bright" colors are hardly lighter, but a gray has no other way to be so.
    return _WORD_PARTS if any(entry.law) else _WORD_PARTS._replace(lightness=0.0)


def _kind(word: str, examples: int, evidence: Evidence) -> tuple[bool, bool, bool]:
    """Whether a glossary word is a hue; or, if the survey has it, a thing or another quality."""
    entry = evidence.glossary.get(word)
    if entry is None or entry.law.lightness:
        return False, False, False
    is_hue = entry.law.seeks_hue and entry.family == "hue"  # "Warm" seeks a hue, but is none.
    is_other = examples > 0 and not is_hue
    return is_hue, is_other and bool(entry.color), is_other and bool(entry.directions)


def _floats(values: object) -> Tensor:
    return torch.tensor(np.array(values), dtype=torch.float32)
