from xml.etree import ElementTree

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from scripts.svg import Frame, as_svg


def frame(words, seconds):
    return Frame([Strip([Segment(line, Style.parse("#ffffff on #000000"))]) for line in ("same", words)], seconds)


def test_each_line_is_stored_once_and_shown_only_in_its_frames():
    svg = ElementTree.fromstring(as_svg([frame("<a> ", 1), frame("b&  ", 2), frame("<a> ", 1)], poster=1))
    assert [text.text for text in svg.findall(".//{*}text")] == ["same", "<a>", "b&"]
    groups = svg.findall("{*}g")
    assert [group.get("display") for group in groups] == ["inline", "none", "inline"]
    assert [(each.get("keyTimes"), each.get("values")) for each in svg.findall(".//{*}animate")] == [
        ("0;0.25;0.75", "inline;none;inline"),
        ("0;0.25;0.75", "none;inline;none"),
    ]
