import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop_board.agents.config.json_edit import parse, rewrite

keys = st.sampled_from(["a", "b", "//", 'q"/*', "键"])
values = st.recursive(
    st.sampled_from([None, 2, "x // y", "*/ ]}", "\\"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=8,
)
objects = st.dictionaries(keys, values, max_size=4)


@given(objects, objects, st.sampled_from([None, 2, "\t"]), st.sampled_from(["", " // a, }", " /* ] */"]))
def test_any_object_can_become_any_other(old, new, indent, comment):
    text = json.dumps(old, indent=indent, ensure_ascii=False).replace("\n", comment + "\n")
    assert parse(rewrite(text, new)) == new
    assert rewrite(text, old) == text


def test_a_new_member_follows_the_files_style_and_leaves_a_comment_with_its_line():
    text = '{\n\t"a": 1.50 // why\n}\n'
    added = rewrite(text, {"a": 1.5, "b": ["x"]})
    assert added == '{\n\t"a": 1.50, // why\n\t"b": [\n\t\t"x"\n\t]\n}\n'
    assert rewrite(added, {"a": 1.5}) == text


def test_removing_an_item_keeps_the_comments_of_the_others():
    text = '{"l": [\n  1, // one\n  2,\n  /* three */ 3\n]}'
    assert rewrite(text, {"l": [1, 3]}) == '{"l": [\n  1, // one\n  /* three */ 3\n]}'


@pytest.mark.parametrize("text", ["", "\n", "// nothing yet"])
def test_a_file_without_settings_is_an_empty_object(text):
    assert rewrite(text, {"a": 1}).startswith(text)
    assert parse(rewrite(text, {"a": 1})) == {"a": 1}
