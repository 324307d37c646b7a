"""Design tokens to a resolved theme and a style sheet. No Qt."""
