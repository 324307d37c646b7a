from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from desktop_board.theme.errors import ThemeError
from desktop_board.theme.stylesheet import style_sheet
from desktop_board.theme.values import Color
from tests.support.examples import examples

KEYS = [
    "$value",
    "$type",
    "$ref",
    "$extends",
    "$root",
    "value",
    "unit",
    "alpha",
    "fontFamily",
    "fontSize",
    "a",
]
WORDS = [
    "{a}",
    "{color.accent}",
    "{color}",
    "#/a",
    "#/color/accent/$value",
    "#36e",
    "8px",
    "px",
    "none",
    "color",
]
SPACES = ["srgb", "hsl", "hwb", "oklch", "lab", "xyz-d65", "rec2020", "other"]
CSS = [
    "var(",
    "--a",
    "--b",
    ",",
    ")",
    "(",
    "color-mix(in srgb,",
    "color-mix(in ",
    "red",
    " 20%",
    " 0%",
    "#fff",
    " ",
    "{",
    "}",
    ";",
    "rgb(1e999 0 0)",
]

numbers = st.floats() | st.integers() | st.floats(0, 1)
leaves = st.none() | st.booleans() | numbers | st.text(max_size=5) | st.sampled_from(WORDS)
anything = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=8,
)
colours = st.fixed_dictionaries(
    {"colorSpace": st.sampled_from(SPACES), "components": st.lists(numbers, min_size=3, max_size=3)}
)
nodes = anything | st.fixed_dictionaries({"$value": anything | colours})
places = st.sampled_from(
    ["color.accent", "color.window", "card.radius", "duration.move", "font.body", "typeface.sans"]
)


def assert_usable(theme):
    for value in theme.values.values():
        if isinstance(value, Color):
            assert all(0 <= channel <= 255 for channel in value)
    sheet = style_sheet(theme, {})
    assert sheet.count("{") == sheet.count("}")


@settings(max_examples=examples(80))
@given(place=places, node=nodes, other=nodes)
def test_any_token_file_gives_a_usable_theme_or_names_its_fault(load, place, node, other):
    group, name = place.split(".")
    with suppress(ThemeError):
        assert_usable(load({group: {name: node}, "a": other if isinstance(other, dict) else {}}))


@settings(max_examples=examples(80))
@given(first=st.lists(st.sampled_from(CSS), max_size=10), second=st.lists(st.sampled_from(CSS), max_size=5))
def test_any_skin_gives_a_usable_theme_or_names_its_fault(load, first, second):
    with suppress(ThemeError):
        assert_usable(
            load(f":root{{--a:{''.join(second)};--dsw-alias-bg-base:{''.join(first)}}}", "skin.css")
        )


@settings(max_examples=examples(40))
@given(channels=st.binary(min_size=4, max_size=4), hops=st.integers(0, 6))
def test_a_colour_is_the_same_in_either_form_and_through_any_aliases(load, channels, hops):
    *components, alpha = (channel / 255 for channel in channels)
    for value in (f"#{channels.hex()}", {"colorSpace": "srgb", "components": components, "alpha": alpha}):
        chain = {f"t{hop}": {"$value": f"{{t{hop + 1}}}"} for hop in range(hops)} | {
            f"t{hops}": {"$value": value}
        }
        assert load({**chain, "color": {"done": {"$value": "{t0}"}}}).values["status.done"] == Color(
            *channels
        )
