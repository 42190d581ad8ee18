"""Learn p(color | text): what people call by a phrase.

log p is a text's vector times a color's features, less a constant. So a density may have any
number of modes, and the app needs one small matrix product to evaluate it.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.meanings import WIDTHS, sample_srgb
from pragcolor_gui.inference.word_pieces import word_pieces
from training.studio import oklab
from training.studio.descriptions import Descriptions
from training.studio.encoder import Encoder

STEPS = 3000
HIDDEN = 256
_FEATURES = WIDTHS["density"]
_PIECE_SIZE, _MOST_PIECES = 24, 8
_COLORS_PER_TEXT = 4
_DROPOUT, _DECAY = 0.35, 0.1


class Source(NamedTuple):
    texts: int  # in each batch
    blur: float  # how far each color stands for its neighbors
    has_taste: bool  # Names and palettes favor some colors, whatever their text says.
    is_trusted: bool  # enough for its texts to get corrections of their own


SOURCES = {
    "survey": Source(192, 0.0, has_taste=False, is_trusted=True),
    "associations": Source(256, 1.0, has_taste=False, is_trusted=True),
    "ratings": Source(16, 0.0, has_taste=True, is_trusted=False),
    "names": Source(192, 0.6, has_taste=True, is_trusted=False),
    "palettes": Source(80, 0.6, has_taste=True, is_trusted=False),
}


class ColorFeatures(nn.Module):
    """A smooth basis over colors, shared by every text."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(4, 96), nn.SiLU(), nn.Linear(96, 96), nn.SiLU(), nn.Linear(96, _FEATURES)
        )

    def forward(self, srgb: Tensor) -> Tensor:
        # Nobody was asked about colors beyond sRGB, which count as the nearest within it.
        lab = oklab.linear_to_oklab(oklab.to_linear(srgb.clamp(0, 1)) + 0.002)
        lightness, ab = lab.split_with_sizes([1, 2], -1)
        chroma = ((ab * ab).sum(-1, keepdim=True) + 1e-4).sqrt()
        # A little chroma already changes a name, so hue gets a scale of its own near gray.
        return self.layers(
            torch.cat([8 * lightness - 5, 4 * ab / (chroma + 0.06), 20 * chroma - 2], -1)
        )


class TextHead(nn.Module):
    """From a sentence vector, and the pieces that it was made from, to a density's vector."""

    def __init__(self, sentences: Tensor, piece_count: int) -> None:
        super().__init__()
        self.center = nn.Buffer(sentences.mean(dim=0))
        self.scale = nn.Buffer(1 / (sentences - self.center).std())
        # The encoder hardly tells "teal" from "cyan"; a vector for each piece can.
        self.pieces = nn.Embedding(piece_count, _PIECE_SIZE, padding_idx=0)
        nn.init.zeros_(self.pieces.weight)
        self.hidden = nn.Sequential(
            nn.Dropout(_DROPOUT),
            nn.Linear(sentences.shape[1] + _PIECE_SIZE, 2 * HIDDEN),
            nn.SiLU(),
            nn.Dropout(_DROPOUT),
            nn.Linear(2 * HIDDEN, HIDDEN),
            nn.SiLU(),
        )
        self.density = nn.Linear(HIDDEN, _FEATURES)

    def forward(self, sentences: Tensor, pieces: Tensor) -> tuple[Tensor, Tensor]:
        """The density's vector, and the hidden layer."""
        inputs = [(sentences - self.center) * self.scale, self.pieces(pieces).sum(dim=1)]
        hidden = self.hidden(torch.cat(inputs, dim=-1))
        return self.density(hidden), hidden


class Namer(NamedTuple):
    encoder: Encoder
    features: ColorFeatures
    head: TextHead
    corrections: dict[str, Floats]  # for texts that a trusted source has

    @torch.no_grad()
    def read(self, texts: Sequence[str]) -> tuple[Floats, Floats]:
        """Each text's density vector and hidden layer."""
        sentences, pieces = torch.tensor(self.encoder(texts)), _pieces(texts, self.encoder)
        density, hidden = (part.numpy() for part in self.head(sentences, pieces))
        for row, text in enumerate(texts):
            density[row] += self.corrections.get(text, 0)
        return density, hidden

    @torch.no_grad()
    def features_of(self, srgb: Floats) -> Floats:
        return self.features(torch.tensor(srgb, dtype=torch.float32)).numpy()


def fit_namer(sources: Mapping[str, Descriptions], encoder: Encoder, seed: int) -> Namer:
    """`sources` has descriptions for some of SOURCES."""
    torch.manual_seed(seed)
    examples = _Examples(sources, encoder)
    features, head = ColorFeatures(), TextHead(examples.sentences, len(encoder.pieces))
    corrections = nn.Embedding(len(examples.trusted) + 1, _FEATURES, padding_idx=0)
    tastes = nn.Embedding(len(SOURCES) + 1, _FEATURES, padding_idx=0)
    for table in (corrections, tastes):
        nn.init.zeros_(table.weight)
    rates = [3e-3, 2e-3, 1.5e-2, 3e-3]
    groups = [{"params": part.parameters()} for part in (features, head, corrections, tastes)]
    optimizer = torch.optim.AdamW(groups, weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rates, STEPS, pct_start=0.1)
    # Were the support always the same, a density could hide mass between its colors.
    supports = [sample_srgb(8000, start=8000 * turn) for turn in range(50)]

    for step in trange(STEPS, desc="What colors are called", leave=False):
        rows, colors = examples.draw()
        # Often withheld, so that the head learns to do without them.
        pieces = examples.pieces[rows] * (torch.rand(len(rows), _MOST_PIECES) < 0.6)
        density, _ = head(examples.sentences[rows], pieces)
        slots = examples.slots[rows] * (torch.rand(len(rows)) < 0.6)
        density = density + corrections(slots) + tastes(examples.tastes[rows])
        srgb, _, log_shares = map(torch.from_numpy, supports[step % len(supports)])
        totals = torch.addmm(log_shares, density, features(srgb).T).logsumexp(dim=1)
        loss = (totals - (density * features(colors).mean(dim=1)).sum(dim=1)).mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()

    with torch.no_grad():
        head.pieces.weight *= 0.6  # as much of them as it is used to
        own = dict(zip(examples.trusted, corrections.weight[1:].detach().numpy(), strict=True))
    return Namer(encoder, features.eval(), head.eval(), own)


class _Examples:
    """Every source's texts as rows, and their colors in one pool."""

    def __init__(self, sources: Mapping[str, Descriptions], encoder: Encoder) -> None:
        rows = [(name, *row) for name, source in sources.items() for row in source.items()]
        names, texts, colors = zip(*rows, strict=True)
        self.sentences, self.pieces = torch.tensor(encoder(texts)), _pieces(texts, encoder)
        self.trusted = sorted({text for name, text, _ in rows if SOURCES[name].is_trusted})
        slots = {text: slot for slot, text in enumerate(self.trusted, start=1)}
        self.slots = torch.tensor([slots.get(text, 0) for text in texts])
        numbers = torch.tensor([list(SOURCES).index(name) for name in names])
        sizes, blurs, has_taste, _ = map(torch.tensor, zip(*SOURCES.values(), strict=True))
        self.tastes = (numbers + 1) * has_taste[numbers]
        self._blurs = blurs[numbers]
        self._pool = torch.tensor(np.concatenate(colors), dtype=torch.float32)
        self._counts = torch.tensor([len(each) for each in colors])
        self._starts = self._counts.cumsum(0) - self._counts
        # The survey's common names, such as "blue", deserve the most care.
        weights = torch.where(numbers == 0, self._counts**0.4, 1.0)
        weights *= (sizes / torch.zeros(len(sizes)).index_add(0, numbers, weights))[numbers]
        self._bounds = (weights.double().cumsum(0) / weights.sum())[:-1]
        self._size = sum(SOURCES[name].texts for name in set(names))

    def draw(self) -> tuple[Tensor, Tensor]:
        rows = torch.searchsorted(self._bounds, torch.rand(self._size).double())
        picks = (torch.rand(len(rows), _COLORS_PER_TEXT) * self._counts[rows, None]).long()
        colors = self._pool[self._starts[rows, None] + picks]
        return rows, _blurred(colors, self._blurs[rows, None, None])


def _blurred(srgb: Tensor, blur: Tensor) -> Tensor:
    """Mostly near each color, and now and then far: any green suits "grass" a little."""
    lightness, a, b = oklab.linear_to_oklab(oklab.to_linear(srgb) + 1e-4).chunk(3, -1)
    reach = blur * (0.65 * torch.randn_like(a)).exp().clamp(max=3)
    noise = (reach * torch.randn(5, *a.shape)).unbind()
    ab = torch.complex(a, b) * torch.complex(0.2 * noise[0], math.radians(7) * noise[1]).exp()
    lab = [lightness + 0.045 * noise[2], ab.real + 0.008 * noise[3], ab.imag + 0.008 * noise[4]]
    moved = oklab.to_srgb(oklab.oklab_to_linear(torch.cat(lab, -1))).clamp(0, 1)
    moved = moved + (0.008 + 0.02 * reach) * torch.randn_like(srgb)
    return 1 - (1 - moved.abs()).abs()  # reflected, so that none piles up on the gamut's skin


def _pieces(texts: Sequence[str], encoder: Encoder) -> Tensor:
    rows = (word_pieces(text, encoder.pieces)[1:-1] + [0] * _MOST_PIECES for text in texts)
    return torch.tensor([row[:_MOST_PIECES] for row in rows])
