"""A phone whose player does anything that its page offers."""

from html.parser import HTMLParser

from tests.support.phones import Client

# What a player who means to play would press, and how much likelier it is than the rest.
APPEAL = {"PutDown": 12, "Reveal": 12, "Accept": 6, "Declare": 4, "AskAgain": 4, "Show": 0.4}


class _Controls(HTMLParser):
    """The buttons that do something, each with the fields of its form."""

    def __init__(self, html):
        super().__init__()
        self.buttons, self._fields = [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        control = dict(attributes)
        # The script enables some once a card is chosen.
        if "disabled" in control and "data-needs-card" not in control:
            return
        if tag == "form":
            self._fields = []
        elif tag in ("input", "textarea"):
            self._fields.append(control)
        elif "data-tab" in control:
            show = {"do": "Show", "tab": control["data-tab"], "who": control.get("data-who", 0)}
            self.buttons.append((show, []))
        elif tag == "button" and self._fields is not None and control.get("type") != "button":
            own = {control["name"]: control["value"]} if "name" in control else {}
            self.buttons.append((own, self._fields))

    def handle_endtag(self, tag):
        if tag == "form":
            self._fields = None


class RandomPhone(Client):
    def choose(self, chance, texts):
        """A request that its page could send, or None."""
        requests = []
        for own, fields in _Controls(self.html).buttons:
            # Of the radio buttons with one name, the last in this order is the one chosen.
            filled = {
                each["name"]: each["value"] if "type" in each else chance.choice(texts)
                for each in chance.sample(fields, len(fields))
            }
            requests.append(filled | own)
        if not requests:
            return None
        kinds = [each["do"] for each in requests]
        weights = [APPEAL.get(kind, 1) / kinds.count(kind) ** 0.5 for kind in kinds]
        return chance.choices(requests, weights)[0]
