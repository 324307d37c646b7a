"""What is asked of dateparser. It is imported on first use: most phrases never need it."""

from datetime import date


def parse_date(day: int, month: str, year: int) -> date | None:
    """The date, if there is one. The month is a name or a number."""
    import dateparser

    parsed = dateparser.parse(
        f"{day} {month} {year}" if month.isalpha() else f"{day}/{month}/{year}",
        languages=["en"],
        settings={"DATE_ORDER": "DMY", "STRICT_PARSING": True, "PARSERS": ["absolute-time"]},
    )
    if parsed is None or (parsed.day, parsed.year) != (day, year):
        return None
    return parsed.date()
