"""The pretrained sentence encoder, which stays frozen."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.word_pieces import word_pieces
from training.studio import DEFAULT_ENCODER, DEFAULT_REVISION

_BATCH = 256


class Sentences(nn.Module):
    """Rows of word pieces, all of one length, to unit vectors: the mean of their last states."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, pieces: Tensor) -> Tensor:
        return nn.functional.normalize(self.network(pieces).last_hidden_state.mean(dim=1))


class Encoder:
    def __init__(self, name_or_folder: str) -> None:
        import transformers  # Takes seconds, so bad arguments are reported first.

        transformers.utils.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        pin: Any = {"revision": DEFAULT_REVISION} if name_or_folder == DEFAULT_ENCODER else {}
        try:
            tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name_or_folder, **pin)
            network = transformers.AutoModel.from_pretrained(
                name_or_folder, attn_implementation="eager", **pin
            )
        except (OSError, ValueError) as error:
            raise PragColorError(
                f"The encoder {quoted(name_or_folder, 200)} could not be loaded. Check the name "
                "and the connection, or pass --encoder a folder that holds a downloaded copy."
            ) from error
        rows: dict[str, int] = tokenizer.get_vocab()
        if not {"[PAD]", "[CLS]", "[SEP]", "a", "##a"} <= rows.keys():
            raise PragColorError(
                f"The encoder {quoted(name_or_folder, 200)} does not read BERT's word pieces. "
                f"Choose one that does, such as {DEFAULT_ENCODER}."
            )
        # Only plain letters and digits ever reach it, so the other pieces need not ship.
        plain = sorted(piece for piece in rows if re.fullmatch("(##)?[a-z0-9]+", piece))
        self.pieces = {piece: at for at, piece in enumerate(["[PAD]", "[CLS]", "[SEP]", *plain])}
        kept = network.get_input_embeddings().weight[[rows[piece] for piece in self.pieces]]
        network.set_input_embeddings(nn.Embedding.from_pretrained(kept))  # type: ignore[no-untyped-call]
        self.sentences = Sentences(network).eval()
        self._vectors: dict[str, Floats] = {}

    def __call__(self, texts: Sequence[str]) -> Floats:
        by_length = defaultdict(list)  # so that nothing is padded
        for text in sorted(set(texts) - self._vectors.keys()):
            by_length[len(word_pieces(text, self.pieces))].append(text)
        batches = [
            alike[at : at + _BATCH]
            for alike in by_length.values()
            for at in range(0, len(alike), _BATCH)
        ]
        for batch in tqdm(batches, "Encoding text", leave=False):
            with torch.inference_mode():
                pieces = torch.tensor([word_pieces(text, self.pieces) for text in batch])
                self._vectors.update(zip(batch, self.sentences(pieces).numpy(), strict=True))
        return np.array([self._vectors[text] for text in texts])


@cache
def load_encoder(name_or_folder: str) -> Encoder:
    """One for a whole run, so that no text is encoded twice."""
    return Encoder(name_or_folder)
