"""Extract the messages from the source into the catalog's template, `hyperburg.pot`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).resolve().parents[1] / "hyperburg"
TEMPLATE = PACKAGE / "text" / "locale" / "hyperburg.pot"

_KEYWORDS = {
    "tr": None,
    "Message": None,
    "ngettext": (1, 2),
    "PluralMessage": (1, 2),
    "pgettext": ((1, "c"), 2),
    "ContextMessage": ((1, "c"), 2),
}


def extract() -> Catalog:
    """Collect every message in the source, with any comment that starts with "Translators:"."""
    catalog = Catalog(project="Hyperburg", header_comment="", fuzzy=False)
    found = extract_from_dir(PACKAGE, keywords=_KEYWORDS, comment_tags=["Translators:"])
    for path, _, message, comments, context in found:
        # Line numbers are left out, since they would change the template with every edit.
        catalog.add(message, locations=[(path, 0)], auto_comments=comments, context=context)
    return catalog


def main() -> None:
    TEMPLATE.parent.mkdir(exist_ok=True)
    with TEMPLATE.open("wb") as file:
        write_po(file, extract(), width=100, omit_header=True, include_lineno=False)


if __name__ == "__main__":
    main()
