"""Prints a deck as python-pptx reads it: its shape, and what each slide is made of."""

import json
import sys

from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE as Type


def walk(shapes):
    for shape in shapes:
        yield shape
        if shape.shape_type == Type.GROUP:
            yield from walk(shape.shapes)


def is_off(shape):
    right, bottom = shape.left + shape.width, shape.top + shape.height
    return min(shape.left, shape.top) < 0 or right > deck.slide_width or bottom > deck.slide_height


def read(slide):
    shapes = list(walk(slide.shapes))
    tables = [shape.table for shape in shapes if shape.shape_type == Type.TABLE]
    worded = [shape for shape in shapes if shape.has_text_frame and shape.text_frame.text]
    frames = [shape.text_frame for shape in worded]
    frames += [cell.text_frame for table in tables for cell in table.iter_cells()]
    runs = [run for frame in frames for paragraph in frame.paragraphs for run in paragraph.runs]
    placeholders = {shape.placeholder_format.idx: shape.text for shape in slide.placeholders}
    return {
        "title": placeholders.get(0, ""),
        "sentence": placeholders.get(1, ""),
        "alt": next(iter(slide.element.xpath("//p:cNvPr/@descr")), ""),
        "kinds": [shape.shape_type.name for shape in shapes],
        "ids": [shape.shape_id for shape in shapes],
        "texts": [run.text for run in runs],
        "held": [shape.text for shape in worded if shape.shape_type == Type.AUTO_SHAPE],
        "tables": [[[cell.text for cell in row.cells] for row in table.rows] for table in tables],
        "leastPoints": min(run.font.size.pt for run in runs),
        "offSlide": [shape.name for shape in shapes if is_off(shape)],
    }


deck = Presentation(sys.argv[1])
json.dump({"aspect": deck.slide_width / deck.slide_height, "slides": [read(slide) for slide in deck.slides]}, sys.stdout)
