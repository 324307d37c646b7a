"""Why changes cannot be shown, or a verdict cannot be given."""

from desktop_board.messages import Template

NO_FOLDER = Template("no_folder", "The board was not told which folder this task was worked on in.")
NO_REPOSITORY = Template(
    "no_repository", "The folder is not in a git repository, so it has no changes to show."
)
FOLDER_GONE = Template("folder_gone", "The folder has been removed, so its changes cannot be read.")
BASE_LOST = Template(
    "base_lost", "The commit that the work began from is gone, so only uncommitted changes are shown."
)
NO_COMMIT = Template("no_commit", "The repository has no commit yet, so every file is shown as new.")
REPOSITORY_FORMAT = Template("repository_format", "The repository is in a format that the board cannot read.")
READ_FAILED = Template("read_failed", "The repository could not be read.")
READ_TOO_SLOW = Template("read_too_slow", "Reading the repository took too long, and was stopped.")
NO_COPY = Template("no_copy", "There is no saved copy of these changes. Copies are kept for 30 days.")
TOO_MANY_FILES = Template("too_many_files", "{count} files have changed. Only the first {shown} are shown.")

FILE_BINARY = Template("file_binary", "This is a binary file.")
FILE_HUGE = Template("file_huge", "This file is too large to show.")
FILE_GENERATED = Template("file_generated", "This file is generated, so its changes are not shown.")
FILE_UNREADABLE = Template("file_unreadable", "This file could not be read.")
FILE_SUBMODULE = Template("file_submodule", "This is a repository of its own, so its changes are not shown.")
FILE_OVER_LIMIT = Template("file_over_limit", "This file is left out, since the changes are more than 5 MB.")
FILE_SAME_TEXT = Template("file_same_text", "No line of this file has changed.")

REVIEW_OUTDATED = Template(
    "review_outdated", "#{id} has been handed in again since. Look at round {round} before you decide."
)
NOTHING_TO_CHANGE = Template(
    "nothing_to_change",
    "say what to change, in text or comments.",
    window="Say what to change, or comment on a line.",
)
COMMENTS_UNREAD = Template(
    "comments_unread",
    "comments go with the verdict changes. Nobody would read these.",
    window="Comments go only with work that you send back.",
)
COMMENT_ON_OTHER_FILE = Template(
    "comment_on_other_file",
    "{path} is not one of the changed files. Give a path as the list has it, or say it in the text.",
    window="{path} is no longer among the changes. Remove your comment there, or say it in the text.",
)
COMMENT_ON_NO_LINE = Template(
    "comment_on_no_line",
    "{path} has no line {line}. Leave the line out to comment on the whole file.",
    window="{path} no longer has a line {line}. Move or remove your comment there.",
)
NOT_A_CHANGED_FILE = Template(
    "not_a_changed_file",
    "that is not one of the changed files. Give a path as the list has it.",
    window="That file is no longer among the changes.",
)
NOT_A_LINK = Template(
    "not_a_link", "give a URL that starts with http:// or https://.", window="A link starts with https://."
)
TOO_MANY_LINKS = Template("too_many_links", "A task holds {most} links at most.")
