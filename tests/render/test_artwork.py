"""Our SVG as Chromium shows it, against matplotlib's painting of the same scene."""

import io

import numpy as np
import pytest
from matplotlib.markers import MarkerStyle
from PIL import Image, ImageFilter

from reportgen.document.model import Look
from reportgen.render.artwork.markers import OUTLINES
from reportgen.render.artwork.svg import artwork, data_address
from reportgen.render.charts import lay_out
from reportgen.render.charts.paint import picture
from reportgen.render.charts.scene import Marker, Marks, Scene, Strokes
from reportgen.render.palette import palette_of
from reportgen.text.language import Language
from tests.render import samples


@pytest.fixture(scope="module")
def unlike(visit):
    """The share of a scene's ink that differs, once both pictures are blurred over a pixel or two."""
    page = visit(samples.document())

    def grey(png, size=None):
        image = Image.open(io.BytesIO(png)).convert("RGBA")
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
        return 255.0 - np.asarray(image.resize(size or image.size).filter(ImageFilter.GaussianBlur(2)))

    def compare(scene):
        theirs = grey(picture(scene))
        height, width = theirs.shape
        address = data_address(artwork(scene), "image/svg+xml")
        page.set_content(f'<img src="{address}" style="display:block;width:{width}px;height:{height}px">')
        ours = grey(page.locator("img").screenshot(), (width, height))
        return np.abs(ours - theirs).sum() / theirs.sum()

    return compare


@pytest.mark.parametrize("chart", [samples.classes, samples.waves])
def test_a_map_is_painted_as_by_matplotlib(unlike, chart):
    assert unlike(lay_out(chart(), Language("en"), palette_of(Look().colour))) < 0.06


@pytest.mark.parametrize("raster", [False, True])
@pytest.mark.parametrize("shape", sorted(OUTLINES.keys() - {"|"}))
def test_marks_that_overlap_are_painted_as_by_matplotlib(unlike, shape, raster):
    places = np.random.default_rng(0).uniform(20, 80, (12, 2))
    marks = Marks(places, Marker(shape, 14, "#aabbcc", "#112233"), raster)
    assert unlike(Scene(100, 100, [marks])) < 0.15


def test_a_line_is_broken_at_a_missing_value(unlike):
    line = [(10, 10), (40, 80), (np.nan, 5), (60, 80), (90, 10)]
    assert unlike(Scene(100, 100, [Strokes([line], "#000000", 2, dashed=True)])) < 0.06


@pytest.mark.parametrize("shape", sorted(OUTLINES.keys() - {"o"}))
def test_an_outline_has_matplotlibs_corners(shape):
    style = MarkerStyle(shape)
    theirs = style.get_path().transformed(style.get_transform()).vertices * (1, -1)
    assert {*map(tuple, OUTLINES[shape].round(6).tolist())} == {*map(tuple, theirs.round(6).tolist())}
