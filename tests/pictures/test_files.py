"""Opening and saving. Qt, ffmpeg and Little CMS stand in for other people's programs."""

import io
import shutil
import struct
import subprocess
import zlib

import coloraide
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin
from PIL.ExifTags import Base as Tag
from PySide6.QtGui import QColorSpace

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.pictures import profiles
from pragcolor_gui.pictures.formats import is_picture
from pragcolor_gui.pictures.reading import read_picture
from pragcolor_gui.pictures.value import Picture
from pragcolor_gui.pictures.writing import check_save, write_picture

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")


def noise(channels=3, dtype=np.uint8, size=(20, 30)):
    return np.random.default_rng(0).integers(0, np.iinfo(dtype).max + 1, (*size, channels), dtype)


def saved(path, pixels, **settings):
    Image.fromarray(pixels).save(path, **settings)
    return path


def copied(source, path):
    write_picture(read_picture(source), path, lambda pixels: pixels)
    return path


def profile_of(name):
    return bytes(QColorSpace(QColorSpace.NamedColorSpace[name]).iccProfile().data())


def ffmpeg(*arguments, data=None):
    command = ["ffmpeg", "-v", "error", *map(str, arguments)]
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


@pytest.mark.parametrize("suffix", ["png", "tif", "webp"])
@pytest.mark.parametrize("channels", [3, 4])
def test_every_pixel_survives_a_lossless_format(tmp_path, suffix, channels):
    pixels = noise(channels, size=(600, 700))  # several bands
    out = copied(saved(tmp_path / "in.png", pixels), tmp_path / f"out.{suffix}")
    with Image.open(out) as image:
        assert np.array_equal(image, pixels)
    assert np.array_equal(read_picture(out).pixels, pixels)


@needs_ffmpeg
@pytest.mark.parametrize(
    ("name", "layout", "options"),
    [
        ("a.png", "rgb48be", ["-pred", "paeth"]),
        ("a.png", "rgba64be", []),
        ("a.png", "gray16be", []),
        ("a.png", "ya16be", []),
        ("a.tif", "rgb48le", ["-compression_algo", "raw"]),
        ("a.tif", "rgba64le", ["-compression_algo", "lzw"]),
        ("a.tif", "gray16le", ["-compression_algo", "deflate"]),
    ],
)
def test_sixteen_bits_are_read_whole(tmp_path, name, layout, options):
    channels = {"rgb": 3, "rgba": 4, "gray": 1, "ya": 2}[layout[:-4]]
    pixels = noise(channels, np.uint16)
    data = pixels.astype(">u2" if layout.endswith("be") else "<u2").tobytes()
    raw = ["-f", "rawvideo", "-pix_fmt", layout, "-s", "30x20", "-i", "-"]
    ffmpeg(*raw, *options, tmp_path / name, data=data)
    expected = pixels if channels > 2 else pixels[..., [0, 0, 0, 1][: channels + 2]]
    assert np.array_equal(read_picture(tmp_path / name).pixels, expected)


@pytest.mark.parametrize("suffix", ["png", "tif"])
@pytest.mark.parametrize("channels", [3, 4])
def test_sixteen_bits_are_written_whole(tmp_path, suffix, channels):
    pixels = noise(channels, np.uint16, (600, 700))
    credits = {Tag.Artist: b"Studio", ExifTags.IFD.Exif: {Tag.ISOSpeedRatings: 200}}
    picture = Picture(pixels, profiles.DISPLAY_P3, dpi=(300, 300), credits=credits)
    write_picture(picture, path := tmp_path / f"deep.{suffix}", lambda pixels: pixels)
    again = read_picture(path)
    assert np.array_equal(again.pixels, pixels)
    assert (again.space.profile, again.credits) == (picture.space.profile, credits)
    assert again.dpi == pytest.approx((300, 300), abs=0.1)
    if shutil.which("ffmpeg"):
        layout = "rgb48le" if channels == 3 else "rgba64le"
        assert ffmpeg("-i", path, "-f", "rawvideo", "-pix_fmt", layout, "-") == pixels.tobytes()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_saved_upright(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[Tag.Orientation] = orientation
    source = saved(tmp_path / f"in.{suffix}", noise(), exif=exif)
    with Image.open(source) as before, Image.open(copied(source, tmp_path / "out.png")) as after:
        assert np.array_equal(after, ImageOps.exif_transpose(before))
        assert after.size == ((20, 30) if orientation > 4 else (30, 20))
        assert Tag.Orientation not in after.getexif()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
def test_credits_are_kept_and_the_location_is_not(tmp_path, suffix):
    exif = Image.Exif()
    exif[Tag.Copyright] = "© Studio".encode()
    exif[Tag.ImageDescription] = "Harbor Street"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "Harbor Street"}
    exif[ExifTags.IFD.Exif] = {Tag.MakerNote: b"Harbor Street", Tag.FNumber: 2.8}
    extras = {"xmp": b"<city>Harbor Street</city>", "comment": b"Harbor Street"}
    source = saved(tmp_path / "in.jpg", noise(), exif=exif, **extras)
    assert source.read_bytes().count(b"Harbor Street") == 5
    out = copied(source, tmp_path / f"out.{suffix}")
    assert b"Harbor" not in out.read_bytes()
    assert "© Studio".encode() in out.read_bytes()
    with Image.open(out) as image:
        assert ExifTags.IFD.GPSInfo not in image.getexif()
        assert image.getexif().get_ifd(ExifTags.IFD.Exif) == {Tag.FNumber: pytest.approx(2.8)}


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize(
    ("name", "css"),
    [("DisplayP3", "display-p3"), ("AdobeRgb", "a98-rgb"), ("ProPhotoRgb", "prophoto-rgb")],
)
def test_a_wide_photo_keeps_its_profile_and_its_numbers(tmp_path, suffix, name, css):
    green = np.full((8, 8, 3), (30, 220, 60), np.uint8)
    source = saved(tmp_path / "in.png", green, icc_profile=profile_of(name))
    picture = read_picture(copied(source, tmp_path / f"out.{suffix}"))
    assert picture.space.profile == profile_of(name)
    assert picture.pixels[4, 4] == pytest.approx(green[4, 4], abs=1)
    expected = coloraide.Color(css, list(green[0, 0] / 255)).convert("srgb").coords()
    assert picture.space.to_srgb(green[0] / 255)[0] == pytest.approx(expected, abs=0.004)


def test_our_profiles_mean_the_same_to_little_cms():
    image = Image.fromarray(noise())
    pairs = [(profiles.SRGB, "SRgb"), (profiles.DISPLAY_P3, "DisplayP3")]
    for ours, theirs in pairs:
        both = io.BytesIO(ours.profile), io.BytesIO(profile_of(theirs))
        assert np.abs(np.int16(ImageCms.profileToProfile(image, *both)) - image).max() <= 2
    assert profiles.from_profile(profile_of("SRgb")).is_srgb


def test_a_gray_picture_gets_an_rgb_profile_with_its_curve(tmp_path):
    white = QColorSpace(QColorSpace.NamedColorSpace.SRgb).whitePoint()
    linear = bytes(QColorSpace(white, QColorSpace.TransferFunction.Linear).iccProfile().data())
    source = saved(tmp_path / "in.png", np.full((4, 4), 128, np.uint8), icc_profile=linear)
    with Image.open(copied(source, tmp_path / "out.png")) as image:
        profile = io.BytesIO(image.info["icc_profile"])
        shown = ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB"))
    assert shown.getpixel((0, 0)) == pytest.approx((188, 188, 188), abs=1)


def test_a_space_stated_without_a_profile_is_followed(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    linear = read_picture(saved(tmp_path / "a.png", noise(), pnginfo=chunks)).space
    assert linear.decode(np.array([0.5])) == pytest.approx(0.5, abs=1e-3)

    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.IFD.Interop: {Tag.InteropIndex: "R03"}}
    adobe = read_picture(saved(tmp_path / "a.jpg", noise(), exif=exif)).space
    assert adobe.matrix == pytest.approx(
        profiles.from_profile(profile_of("AdobeRgb")).matrix, abs=2e-3
    )


def test_a_palette_picture_keeps_its_transparency(tmp_path):
    image = Image.new("P", (2, 1))
    image.putpalette([9, 8, 7, 200, 100, 50])
    image.putpixel((1, 0), 1)
    image.save(tmp_path / "a.gif", transparency=0)
    assert read_picture(tmp_path / "a.gif").pixels.tolist() == [[[9, 8, 7, 0], [200, 100, 50, 255]]]


def test_what_cannot_be_kept_is_said(tmp_path):
    frames = [Image.new("RGB", (4, 4), color) for color in ("red", "blue")]
    frames[0].save(tmp_path / "a.png", save_all=True, append_images=frames[1:])
    frames[0].convert("CMYK").save(tmp_path / "a.jpg")
    saved(tmp_path / "b.png", noise(), icc_profile=b"not a profile")
    (tmp_path / "c.png").write_bytes(b"P6 1 1 65535 " + bytes(6))
    causes = {"a.png": "animation", "a.jpg": "CMYK", "b.png": "profile", "c.png": "8 bits"}
    for name, cause in causes.items():
        picture = read_picture(tmp_path / name)
        (loss,) = check_save(picture, tmp_path / "out.png")
        assert cause in loss
        with pytest.raises(PragColorError, match=f"would lose more.*{cause}"):
            check_save(picture, tmp_path / name)

    clear = Picture(np.zeros((4, 4, 4), np.uint16))
    assert check_save(clear, tmp_path / "out.tif") == []
    depth, alpha = check_save(clear, tmp_path / "out.jpg")
    assert "8 bits" in depth and "transparency" in alpha
    write_picture(clear, tmp_path / "out.jpg", lambda pixels: pixels)
    assert read_picture(tmp_path / "out.jpg").pixels.min() == 255


def test_a_cancelled_save_leaves_the_old_file(tmp_path):
    class Cancelled(Exception):
        pass

    def cancel_late(share):
        if share > 0.5:
            raise Cancelled

    (path := tmp_path / "out.png").write_bytes(b"old")
    with pytest.raises(Cancelled):
        write_picture(Picture(noise(size=(600, 700))), path, lambda pixels: pixels, cancel_late)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("out.png", b"old")]


def png_declaring(width, height):
    chunks = [b"IHDR" + struct.pack(">II5B", width, height, 8, 6, 0, 0, 0), b"IDAT", b"IEND"]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.png", png_declaring(15_000, 10_001), "over the limit of 150 megapixels"),
        ("a.png", png_declaring(90_000, 90_000), "over the limit of 150 megapixels"),
        ("a.png", png_declaring(100, 100), "damaged"),
        ("a.png", b"", "damaged"),
        ("a.heic", b"\0\0\0\x18ftypheic", "does not read .HEIC"),
        ("a.png", None, "cannot be opened"),
    ],
    ids=["too large", "far too large", "no pixels", "empty", "heic", "missing"],
)
def test_a_bad_picture_is_refused_with_its_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(PragColorError, match=cause):
        read_picture(tmp_path / name)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "gif", "bmp"])
def test_a_damaged_file_opens_or_gets_a_message(tmp_path, suffix):
    exif = Image.Exif()
    exif.update({Tag.Artist: "Studio", Tag.Orientation: 6})
    if suffix != "tif":
        exif[ExifTags.IFD.Exif] = {Tag.ISOSpeedRatings: 200, Tag.FNumber: 2.8}
    extras = {"icc_profile": profile_of("AdobeRgb"), "exif": exif, "dpi": (72, 72)}
    path = saved(tmp_path / f"a.{suffix}", noise(), **extras)
    whole, random = path.read_bytes(), np.random.default_rng(1)
    path.write_bytes(whole[: len(whole) * 2 // 3])
    with pytest.raises(PragColorError, match="damaged"):
        read_picture(path)
    for _ in range(60):
        data = bytearray(whole)
        data[random.integers(700)] = random.integers(256)
        path.write_bytes(data)
        try:
            assert copied(path, tmp_path / "out.tif").exists()
        except PragColorError as error:
            assert path.name in str(error)


@pytest.mark.parametrize("name", ["download", "misnamed.JPG", "misnamed.heic"])
def test_a_picture_is_known_whatever_its_name(tmp_path, name):
    path = saved(tmp_path / name, noise(), format="png")
    assert is_picture(path)
    assert np.array_equal(read_picture(path).pixels, noise())


def test_no_palette_is_taken_for_a_picture(sample_palettes):
    assert [path.name for path in sample_palettes.iterdir() if is_picture(path)] == []


def coded_png(path, codes, **settings):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"cICP", bytes(codes))
    return saved(path, np.uint8([[[200, 80, 40]]]), pnginfo=chunks, **settings)


@pytest.mark.parametrize(
    ("codes", "space"),
    [((12, 13, 0, 1), "display-p3"), ((9, 8, 0, 1), "rec2020-linear"), ((2, 2, 0, 1), "srgb")],
)
def test_a_png_may_state_its_space_by_code(tmp_path, codes, space):
    path = coded_png(tmp_path / "a.png", codes, icc_profile=profile_of("SRgb"))
    expected = coloraide.Color(space, [200 / 255, 80 / 255, 40 / 255]).convert("srgb").coords()
    for picture in map(read_picture, (path, copied(path, tmp_path / "out.tif"))):
        assert picture.space.to_srgb(picture.pixels[0] / 255)[0] == pytest.approx(
            expected, abs=3e-3
        )


def test_an_hdr_png_is_never_taken_for_srgb(tmp_path):
    with pytest.raises(PragColorError, match="HDR"):
        read_picture(coded_png(tmp_path / "a.png", (9, 16, 0, 1)))
    path = coded_png(tmp_path / "a.png", (9, 16, 0, 1), icc_profile=profile_of("DisplayP3"))
    assert "HDR" in read_picture(path).losses[0]


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
@pytest.mark.parametrize("progressive", [False, True])
def test_damage_inside_a_jpeg_is_told(tmp_path, mode, progressive):
    path = tmp_path / "a.jpg"
    Image.fromarray(noise(size=(200, 300))).convert(mode).save(path, progressive=progressive)
    whole = path.read_bytes()
    path.write_bytes(whole + b"a phone's video")
    assert not any("damaged" in loss for loss in read_picture(path).losses)
    path.write_bytes(whole[:-2000] + whole[-1000:])
    assert any("damaged" in loss for loss in read_picture(path).losses)
