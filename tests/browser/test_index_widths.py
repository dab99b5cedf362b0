"""The one fault of pygbag's numpy that only a 32-bit Python can show."""

from pathlib import Path

import pytest

from benchmarks.routines import ROUTINES


@pytest.mark.parametrize("game", ROUTINES)
def test_no_index_is_wider_than_32_bits(phone, game):
    phone.open(game)
    phone.python(Path(__file__).with_name("index_widths.py").read_text(encoding="utf-8"))
    phone.python(f"play(import_with_checks({game!r}), {ROUTINES[game]!r})")
    phone.python("draw_what_no_game_has()")
    assert phone.python("len(checked)") > 60
    assert phone.python("' '.join(sorted(too_wide))") == ""

    phone.python("sys.modules['engine.base.arrays'].ranges(*np.ones((2, 3), np.int64))")
    assert "engine.base.arrays" in phone.python("too_wide.pop()")
