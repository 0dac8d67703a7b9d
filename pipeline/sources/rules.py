"""The faults that any source file can have."""

from pipeline.findings import Rule

UNREADABLE = Rule("unreadable", "error", "A source must exist and be a file of the right kind.")
ODD_ENCODING = Rule(
    "odd-encoding", "warning", "An old encoding that the language seldom uses may be a wrong guess."
)
MISNAMED_FILE = Rule("misnamed-file", "error", "A source under a slightly wrong name is not read.")
LIMIT = Rule("limit", "error", "A source past one of the limits is refused before it is read.")
OUTSIDE_PATH = Rule("outside-path", "error", "Sources may only use files in their own folder.")
BAD_BASE = Rule("bad-base", "error", "`extends` must name another edition of the same game.")
YAML_SYNTAX = Rule("yaml-syntax", "error", "The file must be well-formed YAML.")
YAML_TEXT = Rule("yaml-text", "error", "YAML would eat or split this text unless it is quoted.")
YAML_COMMENT = Rule("yaml-comment", "warning", "What YAML takes for a comment may be text.")
DUPLICATE_KEY = Rule("duplicate-key", "error", "Of a key given twice, one value would be lost.")
FORMAT_VERSION = Rule("format-version", "error", "A newer format needs a newer cardpress.")
UNKNOWN_KEY = Rule("unknown-key", "error", "A key that nothing reads is usually a typing error.")
MISSING_KEY = Rule("missing-key", "error", "Some keys have no default.")
BAD_VALUE = Rule("bad-value", "error", "A value must be of the kind and range that its key takes.")
# Only a warning: an edition holds a copy of every label, and must outlive one that is retired.
UNUSED_LABEL = Rule("unused-label", "warning", "A label that nothing prints may be misspelt.")
BAD_LABEL = Rule("bad-label", "error", "A label can only use the {values} that it is given.")
