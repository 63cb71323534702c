"""The line that says whose answers a page shows. static/hero.js remembers that hero."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

from wiki.hero import FIGHT, lent_inputs
from wiki.pages.forms import Form
from wiki.present.builds import build_summary


@dataclass(frozen=True)
class HeroBar:
    """A page that `keeps` the hero saves each edit. Any other only borrows values as it opens."""

    form: Form
    keeps: bool

    @classmethod
    def of(cls, form: Form) -> "HeroBar":
        return cls(form, keeps=form.calculator.rule.slug == FIGHT)

    @property
    def names(self) -> list[str]:
        return self.form.hero_names if self.keeps else lent_inputs(self.form.calculator)

    @property
    def wanted(self) -> bool:
        """Whether the address leaves room for the remembered hero."""
        asked = self.form.asked.keys()
        if self.keeps:
            return not asked & set(self.names)
        # A link that only names the subject, such as a weapon, is no one's finished question.
        return asked <= self.form.calculator.picks.keys() - set(self.names)

    @property
    def faulty(self) -> bool:
        return bool(self.form.errors.keys() & set(self.names))

    @property
    def query(self) -> str:
        return urlencode(self.form.hero_query, safe=",:", quote_via=quote)

    @property
    def summary(self) -> str:
        return build_summary(self.form.calculator, self.form.given)

    @property
    def without_hero(self) -> str:
        visit = self.form.visit
        kept = {name: value for name, value in visit.query.items() if name not in self.names}
        return visit.url(visit.path, kept)
