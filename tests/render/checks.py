"""What can be checked of a report's layout without looking at it. Each check lists the faults that it finds."""

from itertools import combinations

from weasyprint.formatting_structure import boxes

from reportgen.document.figures import Map
from reportgen.render.charts import lay_out
from reportgen.render.charts.maps import map_heights
from reportgen.render.charts.scene import WIDTH, Box
from reportgen.render.formats import convert, write_document
from reportgen.render.pages.first_page import chart_heights
from reportgen.render.pages.pdf import paginate
from reportgen.render.pages.sheet import CHART_WIDTH
from reportgen.render.palette import palette_of

SMALLEST_TEXT = 7
SLACK = 0.3
POINTS_PER_PIXEL = 0.75


def render(document, formats):
    """Each format's bytes, made in this process."""
    return {name: output.content for name, output in convert(write_document(document, formats))}


def overlapping_labels(figure, language, look, width=WIDTH):
    """Texts that overlap, leave the figure, cross a map's frame or are under 7 pt, at each height a page may give."""
    palette, is_map = palette_of(look.colour), isinstance(figure.chart, Map)
    if width == CHART_WIDTH:
        heights = sorted({*chart_heights(figure.chart, language, palette)})
    else:
        heights = map_heights(figure.chart, language, palette) if is_map else [None]
    faults = []
    for height in heights:
        scene = lay_out(figure.chart, language, palette, height, width)
        if width == CHART_WIDTH and scene.height > height + SLACK:
            faults.append(f"too tall for {height}")
        texts = [(text, text.box) for text in scene.texts if text.text]
        faults += [f"too small: {text.text}" for text, _ in texts if text.size < SMALLEST_TEXT]
        faults += [
            f"outside: {text.text}" for text, box in texts if not holds(Box(0, 0, scene.width, scene.height), box)
        ]
        faults += [
            f"overlap: {a.text} / {b.text}" for (a, one), (b, other) in combinations(texts, 2) if meet(one, other)
        ]
        for frame in (panel.box for panel in scene.panels if is_map):
            faults += [
                f"on the frame: {text.text}" for text, box in texts if meet(frame, box) and not holds(frame, box)
            ]
    return faults


def overflowing_boxes(document):
    """Anything printed past a margin of the page, and any text wider than its cell."""
    faults = []
    for number, page in enumerate(printed_pages(document), 1):
        area = content_box(page)
        for root in (child for child in page.children if not isinstance(child, boxes.MarginBox)):
            faults += [f"page {number}: {describe(box)}" for box in spilling(root, area)]
    return faults


def pages_of_findings(document):
    """How many pages the title and the findings take."""
    return sum(
        any(box.element is not None and box.element.get("class") == "first-page" for box in walk(page))
        for page in printed_pages(document)
    )


def gaps(document):
    """For each page, the share of its height that is left empty at the foot."""
    shares = []
    for page in printed_pages(document):
        area = content_box(page)
        leaves = (box for box in walk(page.children[0]) if isinstance(box, boxes.LineBox | boxes.ReplacedBox))
        shares.append((area.bottom - max((content_box(box).bottom for box in leaves), default=area.top)) / area.height)
    return shares


_last = []


def printed_pages(document):
    """WeasyPrint's boxes, kept for the next check of the same document."""
    if not _last or _last[0] is not document:
        pages = paginate(dict(write_document(document, ["pdf"]))["pdf"].content).pages
        _last[:] = document, [page._page_box for page in pages]
    return _last[1]


def walk(box):
    yield box
    for child in getattr(box, "children", ()):
        yield from walk(child)


def spilling(box, area):
    if box.element is not None and box.element.get("class") == "upright":
        return
    is_seen = isinstance(box, boxes.TextBox | boxes.ReplacedBox | boxes.TableBox)
    if is_seen and box.width and not holds(area.grown(0.5, 4), content_box(box)):
        yield box
        return
    if isinstance(box, boxes.TableCellBox):
        cell = content_box(box).grown(3, 0)
        area = area._replace(left=cell.left, right=cell.right)
    for child in getattr(box, "children", ()):
        yield from spilling(child, area)


def content_box(box):
    left, top = box.content_box_x(), box.content_box_y()
    return Box(*(POINTS_PER_PIXEL * edge for edge in (left, top, left + box.width, top + box.height)))


def describe(box):
    return getattr(box, "text", f"<{box.element_tag}>")


def holds(outer, inner):
    left, top, right, bottom = outer.grown(SLACK, SLACK)
    return left <= inner.left and top <= inner.top and inner.right <= right and inner.bottom <= bottom


def meet(first, second):
    across = min(first.right, second.right) - max(first.left, second.left)
    return across > SLACK and min(first.bottom, second.bottom) - max(first.top, second.top) > SLACK
