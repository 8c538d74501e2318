def found(resolver, text):
    """Each mention's words and its first candidate."""
    return [(mention.text, mention.candidates[0].id) for mention in resolver.mentions(text)]


def cited(resolver, text):
    """Each mention's first candidate, and its locator as "volume/page/number"."""
    return [
        (mention.candidates[0].id, "/".join(part or "" for part in mention.locator or ()))
        for mention in resolver.mentions(text)
    ]
