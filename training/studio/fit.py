"""Train the studio model's speaker and listener.

People are taken to be the pragmatic speaker: it is S2R's best color, at the paper's λ, that is
fitted to their answers. So a short first run gives a speaker for the listener to learn from, and
the real runs then train with that listener in the loop.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from tqdm import trange

from pragcolor_gui.inference.meanings import WIDTHS
from pragcolor_gui.inference.model import DEFAULT_LAMBDA
from training.studio import oklab
from training.studio.batches import ANYWHERE, COMPOUNDS, EXAMPLES, MINED, Batch, Batches
from training.studio.evidence import Evidence
from training.studio.listener import Hearing, Listener, fit_listener, heard_parts
from training.studio.motion import Move, move
from training.studio.priors import Priors
from training.studio.rules import Query, Rules, length
from training.studio.speaker import Speaker, Traits
from training.studio.word_table import WordTable

# Chosen by cross-validation on the training triples; see validation.py.
RUNS, STEPS = 3, 2200
_WIDTH = 80
_LEARNING_RATE, _WEIGHT_DECAY = 8e-3, 0.15
_COSINE_WEIGHT, _MINED_WEIGHT, _COMPOUND_WEIGHT = 35.0, 0.5, 1.2
_NAMER_SHARE = 0.45  # of a compound's target; the rest is from the word's profile
# How firmly a word is held to its profile: lightly where its examples say something, and firmly
# near white and black, where the survey has next to none, and for words that have no examples.
_LIGHT_RESTRAINT, _FIRM_RESTRAINT = 0.1, 0.6
# Straying from a word's profile is worst in hue, which a designer expects to keep.
_RESTRAINT_BY_AXIS = torch.tensor([1.0, 1.0, 2.0])
_PANEL = 6  # The speaker's spread is that of the mean of this many people's answers.
_FIRST_GUESS = 0.85  # of S2R's step, as a share of S0's, before there is a listener


class Trained(NamedTuple):
    traits: Traits  # a row for each word
    speaker: Speaker
    listener: Listener


def fit(evidence: Evidence, words: Sequence[str], priors: Priors, seed: int) -> Trained:
    torch.manual_seed(seed)
    batches = Batches(evidence, words, priors.compounds)

    def run(steps: int, listener: Listener | None) -> tuple[Traits, Speaker]:
        table = WordTable(evidence, words, priors, WIDTHS["code"] // RUNS)
        return _fit_once(batches, table, steps, listener)

    first_traits, first_speaker = run(STEPS // 4, None)

    def draw_word(count: int) -> Traits:
        rows = batches.any_rows(1).expand(count)
        return Traits(*(part[rows] for part in first_traits))

    listener = fit_listener(first_speaker, draw_word)
    # Far from any example, each run strays in its own way, and their mean strays least.
    traits, speakers = zip(*(run(STEPS, listener) for _ in range(RUNS)), strict=True)
    together = traits[0]._replace(
        code=torch.cat([each.code for each in traits], dim=-1),
        profile=torch.stack([each.profile for each in traits]).mean(dim=0),
    )
    return Trained(together, Speaker.average(speakers), listener)


def _fit_once(
    batches: Batches, table: WordTable, steps: int, listener: Listener | None
) -> tuple[Traits, Speaker]:
    speaker = Speaker(_WIDTH, WIDTHS["code"] // RUNS)
    parameters = nn.ModuleList([table, speaker]).parameters()
    optimizer = torch.optim.AdamW(parameters, weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _LEARNING_RATE, steps, pct_start=0.1)
    for _ in trange(steps, desc="Speaker", leave=False):
        batch, as_new = batches.draw()
        word = table(batch.rows, as_new, batches.is_mined)
        share: Tensor | float = _FIRST_GUESS
        if listener is not None:
            heard = listener(batch.references, heard_parts(word).detach())
            share = 1 + Hearing.of(heard).optimum(DEFAULT_LAMBDA)
        loss = _loss(speaker, batch, word, share, batches.follows_examples[batch.rows])
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        schedule.step()

    with torch.no_grad():
        return table.eval()(torch.arange(len(table.slots))), speaker


def _loss(
    speaker: Speaker, batch: Batch, word: Traits, share: Tensor | float, has_examples: Tensor
) -> Tensor:
    """`share` is how much of S0's step S2R takes."""
    start, rules = Query.of(batch.references, batch.strengths), Rules.of(word.law)
    density = speaker(word, rules, start)
    by_profile = move(word.profile, density.goal, rules, start)
    best, unadjusted = (start.oklab + share * each.step for each in (density.move, by_profile))
    with torch.no_grad():
        targets = start.place(batch.targets)
        # Where there are no examples, the speaker keeps to the word's profile.
        targets[ANYWHERE] = unadjusted[ANYWHERE]
        targets[COMPOUNDS] = torch.lerp(unadjusted, targets, _NAMER_SHARE)[COMPOUNDS]
        noise = batch.target_spreads / _PANEL**0.5 * torch.randn_like(batch.targets)
        panels = start.place((batch.targets + noise).clamp(0, 1)) - best + density.move.step

    misses = _misses(best, targets)
    is_charted = has_examples[:, None] & (start.lightness > 0.3) & (start.lightness < 0.9)
    restraint = torch.where(is_charted, _LIGHT_RESTRAINT, _FIRM_RESTRAINT)
    # Only the spread learns from this; the mean has the paper's own two scores to learn from.
    spread = density._replace(move=Move(*(part.detach() for part in density.move)))
    return (
        _example_loss(best, targets, start)
        # Profiles explain what they can, because they carry over to colors with no examples.
        + _example_loss(unadjusted, targets, start)
        + _MINED_WEIGHT * length(misses[MINED]).mean()
        + _COMPOUND_WEIGHT * length(misses[COMPOUNDS]).mean()
        + (restraint * length(misses * _RESTRAINT_BY_AXIS))[ANYWHERE].mean()
        - 0.1 * spread.log_density(panels[:, :, None])[EXAMPLES].mean()
    )


def _example_loss(predicted: Tensor, targets: Tensor, start: Query) -> Tensor:
    """The paper's two scores: the distance missed by, and the cosine between the moves in sRGB."""
    colors = torch.stack([predicted, targets, start.oklab])
    # A plain power stands for sRGB's curve, whose clipping would stop the gradient.
    said, meant, origin = oklab.oklab_to_linear(colors[:, EXAMPLES]).clamp(min=0.002) ** (1 / 2.2)
    cosines = torch.cosine_similarity(said - origin, meant - origin, eps=0.01)
    distances = length(_misses(predicted[EXAMPLES], targets[EXAMPLES]))
    return distances.mean() + _COSINE_WEIGHT * (1 - cosines).mean()


def _misses(predicted: Tensor, targets: Tensor) -> Tensor:
    """The errors in lightness, chroma and hue, each roughly in ΔE."""
    lightness, a, b = (predicted - targets).chunk(3, -1)
    chroma = length(targets[:, 1:]).clamp(min=1e-5)
    cosine, sine = (targets[:, 1:] / chroma).chunk(2, -1)
    errors = torch.cat([lightness, a * cosine + b * sine, b * cosine - a * sine], dim=-1)
    return errors / oklab.visible_steps(chroma)
