"""Fetch the training data once, from pinned upstream commits into the user's cache."""

import hashlib
import io
import re
import tarfile
import urllib.request
import zlib
from collections.abc import Mapping
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from typing import NamedTuple

import platformdirs
from tqdm import tqdm

from pragcolor_gui.errors import PragColorError

_TIMEOUT = 30  # seconds of silence


class Source(NamedTuple):
    url: str  # a single file, or a .tar.gz of a repository
    item: str  # the file or folder that it gives the data folder
    files: str  # a pattern for the paths that training reads; any others are ignored
    checksum: str  # `checksum` of those files


SOURCES = (
    Source(
        "https://github.com/frankaging/Pragmatic-Color-Generation/archive/"
        "e0e54d7638662f5206024a94d902b44dbed18c30.tar.gz",
        "munroe",
        r"munroe/(words_to_labels\.txt|(glove_color|triple_train|triple_test)\.p"
        r"|xkcd_colordata/[a-z]+\.(train|dev|test))",
        "023411be91691746a1e57ab3dbcac9d5c3f0cc2d724abbd58bf1aadc5f0e562a",
    ),
    Source(
        "https://raw.githubusercontent.com/meodai/color-names/"
        "bc533465ab1db99a8488aef478fa44e2aa5d7849/src/colornames.csv",
        "colornames.csv",
        r"colornames\.csv",
        "fa8954288ad3e8659ccf719bd3805c0caa362bc76c7078274a09517cf0f85d8a",
    ),
    Source(
        "https://raw.githubusercontent.com/CyberAgentAILab/text2palette/"
        "b6dfa987cb80a6b35e4ea2730982355cf333368e/"
        "full_palette_generation/data/colors/palette_and_text_train.csv",
        "text2palette/palette_and_text_train.csv",
        r"text2palette/palette_and_text_train\.csv",
        "9ad847b0a608d65d4dfa18d6e5c29cc14fa37af24c7a8dc60065d836ba9c2d9e",
    ),
    Source(
        "https://raw.githubusercontent.com/CyberAgentAILab/text2palette/"
        "b6dfa987cb80a6b35e4ea2730982355cf333368e/"
        "full_palette_generation/data/colors/palette_and_text_val.csv",
        "text2palette/palette_and_text_val.csv",
        r"text2palette/palette_and_text_val\.csv",
        "b38133b01e0c6fc3018fb15d43e0e37549bb2a58fa41a9509e4e537dda9a5fc9",
    ),
    Source(
        "https://raw.githubusercontent.com/nala-cub/coda/"
        "581608cfc4d9b485182c6f5f40dd2ab7540cec66/"
        "projects/coda/data/coda/annotations.jsonl",
        "coda/annotations.jsonl",
        r"coda/annotations\.jsonl",
        "4aeecba642066097cd8db82e8d2b8ffadc9ad8e0d3e6fc07ed3bbf4b8bc4836b",
    ),
    Source(
        "https://raw.githubusercontent.com/nala-cub/coda/"
        "581608cfc4d9b485182c6f5f40dd2ab7540cec66/"
        "projects/coda/data/coda/objects.jsonl",
        "coda/objects.jsonl",
        r"coda/objects\.jsonl",
        "a4a1d348d272450a6f80eb5dc5a657a4943e77a0444c98d5ca69b37e35102603",
    ),
)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("PragColor", appauthor=False) / "data"


def fetch_data() -> Path:
    """The cache's data folder. It is checked at every use, so what is damaged is fetched again."""
    folder = cache_folder()
    for source in SOURCES:
        if checksum(files_on_disk(source, folder)) != source.checksum:
            for name, contents in _download(source, folder).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(contents)
    return folder


def files_on_disk(source: Source, folder: Path) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    wanted = (name for name in paths if re.fullmatch(source.files, name))
    return {name: paths[name].read_bytes() for name in wanted}


def checksum(files: Mapping[str, bytes]) -> str:
    """SHA-256 of a `sha256sum` listing. GitHub fixes an archive's contents, but not its bytes."""
    lines = (f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def _download(source: Source, folder: Path) -> dict[str, bytes]:
    try:
        reply = _get(source)
    except (OSError, HTTPException) as error:
        cut_off = isinstance(error, IncompleteRead)
        cause = "the reply was cut off" if cut_off else str(getattr(error, "reason", error))
        raise _failure(source, folder, cause) from error
    try:
        files = _unpack(reply, source) if source.url.endswith(".tar.gz") else {source.item: reply}
    except (OSError, EOFError, tarfile.TarError, zlib.error) as error:
        raise _failure(source, folder, "the archive is damaged") from error
    if checksum(files) != source.checksum:
        raise _failure(source, folder, "its checksum is wrong")
    return files


def _get(source: Source) -> bytes:
    reply = bytearray()
    with (
        urllib.request.urlopen(source.url, timeout=_TIMEOUT) as response,
        tqdm(desc=source.item, total=response.length, unit="B", unit_scale=True) as progress,
    ):
        while chunk := response.read(1 << 16):
            reply += chunk
            progress.update(len(chunk))
        if response.length:  # what the server promised and never sent
            raise IncompleteRead(b"")
    return bytes(reply)


def _unpack(archive: bytes, source: Source) -> dict[str, bytes]:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive), mode="r:gz") as tar:
        for member in tar:
            name = member.name.partition("/")[2]  # without the folder named after the commit
            if member.isfile() and re.fullmatch(source.files, name):
                file = tar.extractfile(member)
                assert file is not None
                files[name] = file.read()
    return files


def _failure(source: Source, folder: Path, cause: str) -> PragColorError:
    by_hand = ", ".join(each.item for each in SOURCES)
    return PragColorError(
        f"Cannot download {source.item} ({cause}) from {source.url}. Try again, or put {by_hand} "
        f"in {folder}, or in a folder that you name with --data."
    )
