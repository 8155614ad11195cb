"""English common nouns: a word belongs to a category when WordNet files a usual sense of it there."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from ardoise_core.words import Category
from ardoise_core.words.members import NAMES

# A sense is a word and its rank in WordNet, which lists the commonest first.
ROOTS = {
    Category.OBJECT: """artifact.1 food.2 foodstuff.2 nutriment.1 beverage.1 publication.1 coin.1 currency.1
        card.1 card.2 rock.1 gem.2 paper.1 toiletry.1 cleansing_agent.1 adhesive_material.1 sign.2
        celestial_body.1 document.1 letter.1 award.2""",
    Category.ANIMAL: "animal.1",
    Category.FRUIT_OR_VEGETABLE: "edible_fruit.1 vegetable.1 edible_nut.1 herb.2",
    Category.JOB: """worker.1 professional.1 creator.2 entertainer.1 scientist.1 athlete.1 expert.1
        businessperson.1 administrator.1 engineer.1 writer.1 reporter.1 broadcaster.1 announcer.1
        spiritual_leader.1 lawman.1 adjudicator.1 coach.1 politician.1 financier.1 historian.1
        head_of_state.1 supervisor.1 guard.1 operator.2 driver.1 interpreter.1 agent.2 agent.4""",
    Category.CLOTHING: "clothing.1 footwear.2",
    Category.SPORT: "sport.1 athletic_game.1 martial_art.1",
    Category.BODY_PART: "body_part.1",
    Category.CITY: "city.1 town.1 national_capital.1",
    Category.PLANT: "plant.2",
    Category.COLOUR: "chromatic_color.1 achromatic_color.1",
    Category.INSTRUMENT: "musical_instrument.1",
    Category.MAMMAL: "mammal.1",
}
# From this rate, only a word's usual senses count. All the senses of a rarer word do.
EVERYDAY_PER_MILLION = 4.0
RAREST_PER_MILLION = 0.1
USUAL_SHARE = 0.2
LEAST_AS_A_NOUN = 0.1
LONGEST_COMPOUND = 3


class Nouns:
    """WordNet's nouns, each with its senses, and what each sense is a kind of."""

    def __init__(self, texts: dict[str, str], index: str) -> None:
        self.spellings: dict[str, list[str]] = {}
        self._parents: dict[str, list[str]] = {}
        self.instances: set[str] = set()
        for sense, _, _, count, *fields in _rows(texts["data.noun"]):
            self.spellings[sense] = fields[: 2 * int(count, 16) : 2]
            links = fields[: fields.index("|")]
            self._parents[sense] = [links[at + 1] for at, link in enumerate(links) if link in ("@", "@i")]
            if "@i" in links:
                self.instances.add(sense)
        self.senses = {word: fields[-int(count) :] for word, _, count, *fields in _rows(index)}
        self._uses: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._all_uses: Counter[str] = Counter()
        for key, rank, count in _rows(texts["cntlist.rev"]):
            word, _, part = key.partition("%")
            self._all_uses[word] += int(count)
            if part.startswith("1"):
                self._uses[word][int(rank) - 1] += int(count)
        self.kinds_of = cache(self._kinds_of)

    def sense(self, name: str) -> str:
        word, _, rank = name.partition(".")
        return self.senses[word][int(rank) - 1]

    def usual_senses(self, word: str) -> list[str]:
        """Those that WordNet's tagged texts use often, or the first two if they hardly use the word."""
        uses = self._uses[word]
        # *Well* and *must* are nouns too, but hardly ever.
        if self._all_uses[word] >= 5 and uses.total() < LEAST_AS_A_NOUN * self._all_uses[word]:
            return []
        if uses.total() < 5:
            return self.senses[word][:2]
        least = USUAL_SHARE * uses.total()
        return [sense for rank, sense in enumerate(self.senses[word]) if rank == 0 or uses[rank] >= least]

    def _kinds_of(self, sense: str) -> frozenset[str]:
        return frozenset({sense}).union(*map(self.kinds_of, self._parents[sense]))


def senses_by_category(nouns: Nouns) -> dict[Category, set[str]]:
    roots = {category: set(map(nouns.sense, names.split())) for category, names in ROOTS.items()}
    return {
        category: {
            sense
            for sense in nouns.spellings
            if kinds & nouns.kinds_of(sense) and (sense in nouns.instances) == (category in NAMES)
        }
        for category, kinds in roots.items()
    }


def members_of(nouns: Nouns, rates: dict[str, float]) -> Iterator[tuple[Category, str]]:
    for category, senses in senses_by_category(nouns).items():
        for sense in senses:
            for spelling in nouns.spellings[sense]:
                word = spelling.lower()
                is_usual = rates.get(word, 0) < EVERYDAY_PER_MILLION or sense in nouns.usual_senses(word)
                if is_usual and (category in NAMES or _is_english(spelling, rates)):
                    yield category, spelling.replace("_", " ")


def _is_english(spelling: str, rates: dict[str, float]) -> bool:
    """Latin names, such as *Bellis perennis*, would be half of the plants and animals."""
    parts = re.split("[-_]", spelling.lower())
    is_in_use = all(rates.get(part, 0) >= RAREST_PER_MILLION for part in parts)
    return len(parts) <= LONGEST_COMPOUND and (is_in_use or (len(parts) == 1 and spelling.islower()))


def _rows(text: str) -> Iterator[list[str]]:
    # The licence at the head of a file is indented.
    return (line.split() for line in text.splitlines() if not line.startswith(" "))
