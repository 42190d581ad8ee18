"""Extended sRGB to OKLab and back in torch, for the graphs."""

import torch
from torch import Tensor

from pragcolor_gui.color import spaces

_LINEAR_TO_LMS, _LMS_TO_OKLAB, _OKLAB_TO_LMS, _LMS_TO_LINEAR = (
    torch.tensor(matrix.T, dtype=torch.float32)
    for matrix in (
        spaces.LINEAR_TO_LMS,
        spaces.LMS_TO_OKLAB,
        spaces.OKLAB_TO_LMS,
        spaces.LMS_TO_LINEAR,
    )
)


def to_linear(srgb: Tensor) -> Tensor:
    size = srgb.abs()
    return torch.where(size <= 0.04045, srgb / 12.92, srgb.sign() * ((size + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: Tensor) -> Tensor:
    size = linear.abs()
    curved = linear.sign() * (1.055 * size ** (1 / 2.4) - 0.055)
    return torch.where(size <= 0.0031308, linear * 12.92, curved)


def linear_to_oklab(linear: Tensor) -> Tensor:
    return (linear @ _LINEAR_TO_LMS).clamp(min=1e-9) ** (1 / 3) @ _LMS_TO_OKLAB


def oklab_to_linear(oklab: Tensor) -> Tensor:
    return (oklab @ _OKLAB_TO_LMS) ** 3 @ _LMS_TO_LINEAR


def flare(linear: Tensor) -> Tensor:
    """A little white light to add to a near-black before moving it, and to take off after.

    OKLab's cube root puts #000000 and #000003 far apart, which a word would magnify into a jump.
    """
    return 0.006 * torch.exp(-100 * linear.amax(dim=-1, keepdim=True))


def visible_steps(chroma: Tensor) -> Tensor:
    """How far one ΔE reaches in OKLab's lightness, chroma and hue, after CIEDE2000's weights."""
    return torch.tensor([0.0105, 0.003, 0.003]) + chroma * torch.tensor([0.0, 0.045, 0.015])
