"""Just enough parsing to ask what a page holds."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements = []
        self._words = []
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        if tag in ("dd", "td", "th", "li", "p", "div"):
            self._words.append(" ")

    def handle_data(self, data):
        self._words.append(data)

    def all(self, tag):
        return [attrs for name, attrs in self.elements if name == tag]

    def field(self, name):
        return next(attrs for attrs in self.all("input") if attrs.get("name") == name)

    @property
    def links(self):
        return [attrs["href"] for attrs in self.all("a")]

    @property
    def ids(self):
        return [attrs["id"] for _, attrs in self.elements if "id" in attrs]


def pages_of(client, path):
    """The HTML of each page of a list."""
    while path:
        html = client.get(path).text
        yield html
        path = next((a["href"] for a in Page(html).all("a") if a.get("rel") == "next"), None)


def slugs(envelope):
    return [record["slug"] for record in envelope["results"]]
