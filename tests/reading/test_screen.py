import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_grader.reading.grid import COLUMNS, ROWS
from hanoi_grader.reading.screen import Display

SLEEP = "\x1b]7770;sleep\x07"
CLEARS = ["\x1b[2J\x1b[H", "\x1b[H\x1b[2J\x1b[3J", "\x1b[2J\x1b[1;1H", "\x1b[H\x1b[J", "\x1bc", "\x0c"]


def shown(*turns):
    display = Display()
    return [display.show(text.encode()) for text in turns][-1]


@pytest.mark.parametrize("clear", CLEARS)
def test_a_clear_wipes_what_nobody_had_time_to_read(clear):
    wiped = shown(f"vacia\n{clear}torres")
    assert wiped.pages == ("torres",)
    assert "vacia" not in wiped.said
    assert "vacia" in wiped.printed
    assert shown(f"vacia\n{SLEEP}{clear}torres").pages == ("vacia\n", "torres")


def test_a_sleep_saves_only_what_came_before_it():
    assert shown(f"uno{SLEEP}dos{CLEARS[0]}tres").pages == ("uno", "tres")


@pytest.mark.parametrize(
    ("output", "page"),
    [
        ("\x1b[1;31mrojo\x1b[0m\a\r\n", "rojo\n"),
        ("\x1b]0;titulo\x07\x1b[?25lhola", "hola"),
        ("a\tb", "a       b"),
        ("\x1b[44m   \x1b[0m|", "███|"),
        ("\x1b[30m██\x1b[91m█\x1b[0m", "  █"),
        ("\x1b[47m\x1b[30m██\x1b[91m█\x1b[0m", "███"),
        ("\x1b[2;3Hb\x1b[1;1Ha", "a\n  b"),
        ("\x1b[41m\x1b[1;2H    \x1b[1;3H||\x1b[0m", " █||█"),
        ("12345\rab", "ab345"),
        ("12345\b\b\x1b[K", "123"),
        ("1\n2\n3\x1b[2;1H\x1b[Jx", "1\nx"),
        ("\x1b7abc\x1b8x", "xbc"),
        ("\x1b[1;2;3Hx\x1b[?4m", " x"),
    ],
)
def test_the_page_is_what_a_terminal_shows(output, page):
    assert shown(output).pages == (page,)


def test_with_the_cursor_the_page_is_whole_but_only_new_text_was_said():
    last = shown("\x1b[1;1Htorres\x1b[2;1Hviejo", "\x1b[2;1Hnuevo")
    assert (last.pages, last.said) == (("torres\nnuevo",), "nuevo")


def test_a_message_that_is_overwritten_at_once_was_never_said():
    last = shown("\x1b[5;1Hvacia\x1b[5;1H     \x1b[1;1Horigen")
    assert "vacia" not in last.said
    assert "vacia" in last.printed


@given(st.dictionaries(st.tuples(st.integers(1, 20), st.integers(1, 60)), st.sampled_from("#|=1"), min_size=1))
def test_what_is_drawn_in_any_order_stands_where_it_was_put(cells):
    lines = shown("".join(f"\x1b[{r};{c}H{glyph}" for (r, c), glyph in cells.items())).pages[-1].split("\n")
    assert {(r, c): g for r, line in enumerate(lines, 1) for c, g in enumerate(line, 1) if g != " "} == cells


PIECES = ["\x1b", "[", "9999999", ";", "2", *"HJKABCDGm", "\r", "\b", "\n", "\t", "x", "\x00", "\x1b]", SLEEP, *CLEARS]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), max_size=3))
def test_any_output_gives_bounded_plain_pages(turns):
    for page in shown("\x1b[2;2H", *turns).pages:
        assert "\x1b" not in page
        assert page.count("\n") <= ROWS
        assert max(map(len, page.split("\n"))) <= COLUMNS


def test_text_typed_out_a_byte_at_a_time_keeps_its_accents():
    slowly = SLEEP.encode().join(bytes([byte]) for byte in "¿Cuántos? 원판".encode())
    assert Display().show(slowly).said == "¿Cuántos? 원판"
