"""The machine's clock, zone and language."""

import locale
import os
import re
import sys
import time
import warnings
from contextlib import suppress
from datetime import UTC, datetime, tzinfo

import tzlocal

from desktop_board.domain.clock import Millis

_ZONE_FRESH_SECONDS = 1.0


class SystemClock:
    def __init__(self) -> None:
        self._zone: tzinfo = UTC
        self._zone_read_at = float("-inf")

    def now(self) -> Millis:
        return time.time_ns() // 1_000_000

    def zone(self) -> tzinfo:
        """Read again and again, since a laptop travels while the board runs."""
        if time.monotonic() - self._zone_read_at > _ZONE_FRESH_SECONDS:
            self._zone, self._zone_read_at = _read_zone(), time.monotonic()
        return self._zone


def _read_zone() -> tzinfo:
    if sys.platform != "win32":
        time.tzset()
    try:
        with warnings.catch_warnings(action="ignore"):
            return tzlocal.reload_localzone()
    except (KeyError, ValueError):
        # A zone with no IANA name, such as TZ=UTC-3: its present offset is all that there is.
        return datetime.now(UTC).astimezone().tzinfo or UTC


def system_languages() -> list[str]:
    names = [*(os.environ.get(name, "") for name in ("LC_ALL", "LC_TIME", "LANG")), _desktop_language()]
    codes = (re.match("([a-z]{2,3})(?:[_.@-]|$)", name) for name in names)
    return list(dict.fromkeys(code[1] for code in codes if code))


def _desktop_language() -> str:
    """Windows sets none of the variables, and macOS only in a terminal."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        preferences = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        with suppress(OSError, ValueError), open(preferences, "rb") as file:
            return str(plistlib.load(file).get("AppleLocale", ""))
    return locale.getlocale()[0] or ""
