"""Import and export formats. Pure: bytes in and records out, or tasks in and text out."""
