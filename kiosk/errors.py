"""The one exception that users see."""


class Refusal(Exception):
    """Something cannot be done, and nothing was changed. One sentence that says why, with no personal data.

    The sentence is a literal with `{name}` fields, kept apart from their values so that the window can translate it.
    """

    def __init__(self, sentence: str, /, **values: object) -> None:
        super().__init__(sentence.format(**values) if values else sentence)
        self.sentence, self.values = sentence, values
