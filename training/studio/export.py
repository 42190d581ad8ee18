"""Export the studio model's networks and its table of meanings."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.meanings import MODES, assemble
from pragcolor_gui.inference.network import LISTENER_FILE, SPEAKER_FILE
from pragcolor_gui.inference.studio import NAMER_FILE, StudioModel
from pragcolor_gui.inference.text import ENCODER_FILE, PIECES_FILE, READER_FILE
from training.export import export_network
from training.studio.candidates import Candidates
from training.studio.encoder import Encoder
from training.studio.fit import Trained
from training.studio.namer import Namer
from training.studio.priors import Priors
from training.studio.reader import Reader


def table_of(trained: Trained, priors: Priors, is_name: Sequence[bool]) -> Floats:
    learned = {name: part.numpy() for name, part in trained.traits._asdict().items()}
    return assemble({**priors.parts, **learned, "whole": np.array(is_name)})


def export_networks(trained: Trained, namer: Namer, table: Floats, folder: Path) -> None:
    """All that known words need."""
    shared = {"references": torch.rand(2, 3), "meanings": torch.tensor(table[:2])}
    by_query = shared | {
        "strengths": torch.ones(2, 1),
        "wide": torch.zeros(2, 1, dtype=torch.bool),
        "heard": torch.ones(2, 3),
    }
    export_network(
        Candidates(trained.speaker),
        by_query | {"pattern": torch.zeros(6 + MODES, 10)},
        ["colors", "speaker_scores", "listener_scores"],
        folder / SPEAKER_FILE,
        {name: {0: "queries"} for name in by_query} | {"pattern": {1: "candidates"}},
    )
    export_network(trained.listener, shared, ["heard"], folder / LISTENER_FILE)
    export_network(namer.features, {"colors": torch.rand(2, 3)}, ["features"], folder / NAMER_FILE)


def export_text_networks(encoder: Encoder, reader: Reader, folder: Path) -> None:
    """All that other text needs. The weights shrink to a byte each."""
    pieces, by_length = torch.ones(1, 5, dtype=torch.int64), {"pieces": {1: "pieces"}}
    export_network(
        encoder.sentences, {"pieces": pieces}, ["sentences"], folder / ENCODER_FILE, by_length
    )
    export_network(
        reader,
        {"sentences": torch.zeros(1, len(reader.head.center)), "pieces": pieces},
        ["density", "profile", "code", "loyalty", "sense"],
        folder / READER_FILE,
        {"sentences": {}} | by_length,
    )
    logging.disable(logging.WARNING)  # It advises a step that is for other kinds of network.
    for path in (folder / ENCODER_FILE, folder / READER_FILE):
        # Seven bits of each byte, since processors without VNNI overflow on all eight.
        quantize_dynamic(
            path, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    logging.disable(logging.NOTSET)
    (folder / PIECES_FILE).write_bytes("\n".join([*encoder.pieces, ""]).encode())


def open_exported(folder: Path) -> StudioModel:
    """As the app does, but before there is a manifest."""
    return StudioModel(folder.joinpath)
