from core.sentences import Sentence


def labelled(name: str, is_bot: bool) -> str:
    """A name as others are shown it, in the reader's locale."""
    return str(Sentence("{name} (bot)", name=name)) if is_bot else name
