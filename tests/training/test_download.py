import io
import socket
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from pragcolor_gui.errors import PragColorError
from training import download
from training.data import find_data
from training.download import SOURCES, checksum, fetch_data, files_on_disk
from training.survey import load_everything


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        body = self.server.replies.get(self.path)
        if body is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(body) + self.server.unsent_bytes))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def archive_of(data, compression=6):
    """As GitHub makes one: under a top folder, and with files that training does not read."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=compression) as tar:
        tar.add(data / "munroe", "repository-commit/munroe")
        tar.add(data / "colornames.csv", "repository-commit/munroe/README.md")
    return buffer.getvalue()


def point_at(port, data, monkeypatch):
    sources = [
        source._replace(
            url=f"http://127.0.0.1:{port}/{name}", checksum=checksum(files_on_disk(source, data))
        )
        for source, name in zip(SOURCES[:2], ["commit.tar.gz", "colornames.csv"], strict=True)
    ]
    monkeypatch.setattr(download, "SOURCES", sources)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("PRAGCOLOR_DATA", raising=False)


@pytest.fixture
def server(tiny_data, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.unsent_bytes = [], 0
        server.replies = {
            "/commit.tar.gz": archive_of(tiny_data),
            "/colornames.csv": (tiny_data / "colornames.csv").read_bytes(),
        }
        point_at(server.server_port, tiny_data, monkeypatch)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


def test_downloads_once_and_only_what_training_reads(server, tiny_data):
    data = find_data(None, for_studio=True)
    assert load_everything(data).triples == load_everything(tiny_data).triples
    assert (data / "colornames.csv").read_bytes() == server.replies["/colornames.csv"]
    assert not (data / "munroe" / "README.md").exists()
    assert fetch_data() == data
    assert server.requests == ["/commit.tar.gz", "/colornames.csv"]


def test_another_compression_of_the_same_files_passes(server, tiny_data):
    server.replies["/commit.tar.gz"] = archive_of(tiny_data, compression=1)
    assert load_everything(fetch_data()).triples


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("x")])
def test_a_damaged_cache_is_fetched_again(server, damage):
    file = fetch_data() / "munroe" / "xkcd_colordata" / "green.train"
    whole = file.read_bytes()
    damage(file)
    fetch_data()
    assert file.read_bytes() == whole
    assert server.requests[2:] == ["/commit.tar.gz"]


@pytest.mark.parametrize(
    ("spoil", "unsent_bytes", "cause"),
    [
        (lambda body: body[:5000], 1000, "cut off"),
        (lambda body: body[:5000], 0, "damaged"),
        (lambda body: body[:3000] + bytes(500) + body[3500:], 0, "damaged|checksum"),
        (lambda body: b"<html>Sign in to this network</html>", 0, "damaged"),
        (lambda body: None, 0, "Not Found"),
    ],
)
def test_a_bad_reply_leaves_nothing_and_a_retry_works(server, spoil, unsent_bytes, cause):
    good = server.replies["/commit.tar.gz"]
    server.replies["/commit.tar.gz"], server.unsent_bytes = spoil(good), unsent_bytes
    with pytest.raises(PragColorError, match=cause):
        fetch_data()
    assert not download.cache_folder().exists()
    server.replies["/commit.tar.gz"], server.unsent_bytes = good, 0
    assert load_everything(fetch_data()).triples


def test_changed_contents_fail_the_checksum(server, own_data):
    server.replies["/colornames.csv"] += b"One More,#000000,\n"
    with pytest.raises(PragColorError, match=r"colornames\.csv \(its checksum"):
        fetch_data()
    (download.cache_folder() / "munroe" / "triple_test.p").unlink()
    (own_data / "munroe" / "xkcd_colordata" / "green.test").unlink()
    server.replies["/commit.tar.gz"] = archive_of(own_data)
    with pytest.raises(PragColorError, match=r"munroe \(its checksum"):
        fetch_data()


def test_offline_says_which_files_to_put_where(tiny_data, own_data, monkeypatch, refusal):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        closed_port = listener.getsockname()[1]
    point_at(closed_port, tiny_data, monkeypatch)
    line = refusal("--model", "paper", "--out", own_data.parent / "out")
    for part in ("munroe", "colornames.csv", str(download.cache_folder()), "--data"):
        assert part in line
    own_data.rename(download.cache_folder())
    assert fetch_data() == download.cache_folder()


def test_the_pinned_checksums_are_the_real_data_s(survey_data):
    for source in SOURCES:
        assert checksum(files_on_disk(source, survey_data)) == source.checksum
