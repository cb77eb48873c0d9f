"""Prints a deck as python-pptx reads it: its shape, and each slide's words."""

import json
import sys

from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE


def words(slide):
    [picture] = [shape for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]
    return {
        "title": slide.shapes.title.text,
        "sentence": slide.placeholders[1].text,
        "alt": picture.element.xpath("p:nvPicPr/p:cNvPr/@descr")[0],
        "pixels": picture.image.size[0],
    }


deck = Presentation(sys.argv[1])
json.dump({"aspect": deck.slide_width / deck.slide_height, "slides": [words(slide) for slide in deck.slides]}, sys.stdout)
