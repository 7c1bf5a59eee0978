"""Reads a real PDF back, as a reader's program does."""

import re
import subprocess
import unicodedata
from io import BytesIO

from PIL import Image
from pypdf import PdfReader


def poppler(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, check=True)
    assert not done.stderr, done.stderr
    return done.stdout


def plain(text):
    """Without the differences of form and spacing that a search ignores."""
    return " ".join(re.sub("[\u202a-\u202e]", "", unicodedata.normalize("NFKC", text)).split())


class Pdf:
    def __init__(self, path):
        self.path, self.reader = path, PdfReader(path)
        self.pages = self.reader.pages

    def text(self, page=None):
        only = ("-f", page, "-l", page) if page else ()
        return plain(poppler("pdftotext", *only, self.path, "-").decode())

    def picture(self, page=1, dpi=72):
        data = poppler("pdftoppm", "-r", dpi, "-f", page, "-l", page, self.path)
        return Image.open(BytesIO(data))

    def table(self, *command):
        """The rows of pdffonts or pdfimages, as words."""
        return [row.split() for row in poppler(*command, self.path).decode().splitlines()[2:]]

    @property
    def bookmarks(self):
        number = self.reader.get_destination_page_number
        return [(each.title, number(each) + 1) for each in self.reader.outline]

    @property
    def sizes(self):
        """Each piece of text, and its size in points."""
        found = []

        def visit(text, matrix, text_matrix, font, size):
            if text.strip():
                found.append((text.strip(), round(size * abs(complex(*matrix[:2])), 2)))

        for page in self.pages:
            page.extract_text(visitor_text=visit)
        return found

    def fields(self, page=1):
        """Form fields by their labels."""
        widgets = (each.get_object() for each in self.pages[page - 1].get("/Annots", ()))
        return {widget["/TU"]: widget for widget in widgets}
