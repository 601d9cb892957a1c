"""When one name for two things is one word ("bird" for an owl and a crow), and when it is two ("bat")."""

from functools import lru_cache

from annotations.terms import Language
from annotations.vocabulary import vocabulary
from service.rules.words.matching import same_word, word_key

# A second name is nearly always the word for a wider kind. These, as `name:id`, are meanings of their own.
# The list covers the names that meet in one picture of the starter kit.
HOMONYMS: dict[Language, str] = {
    "en": """bill:beak cap:bottle-top cup:trophy dial:knob face:clock-face light:light-beam note:banknote
        palm:hand peak:brim spine:spike spine:thorn top:lid track:footprint trunk:chest.box""",
    "it": """canna:fishing-rod cartella:folder cestino:bin coda:ponytail fiocco:snowflake riga:ruler
        stellina:star.shape""",
    "de": """Eis:ice-lolly Flügel:wing.plane Hut:cap.mushroom Karte:treasure-map Knopf:knob Licht:light-beam
        Schale:eggshell Schloss:castle Schnabel:spout Stiel:handle""",
    "fr": """aile:blade.windmill ballon:beach-ball brique:block canne:fishing-rod carreau:window carte:menu
        carte:treasure-map cuisinière:cook peinture:picture queue:stem""",
    "es": """broche:clothes-peg caña:fishing-rod carta:menu cazo:ladle chapa:bottle-top cola:glue globo:globe
        goma:tyre hoja:page hoja:sheet-of-paper lapicero:pencil-pot luz:light-beam moño:bow moño:bow-tie
        papa:potato pico:spout pintura:picture rabo:stem salvavidas:lifeguard""",
    "nl": """band:strap been:bone beker:mug blad:page blad:sheet-of-paper bot:boot das:scarf
        huisje:shell.animal kaart:treasure-map klok:bell kop:head licht:light-beam oor:handle punt:spot
        spoor:footprint staart:ponytail steel:handle""",
}


@lru_cache(maxsize=4096)
def sense_of(name: str, main_name: str, key: str, language: Language) -> str:
    """`name` in the sense that it has for one thing. Things for which this is equal count once."""
    word = word_key(name, language)
    if same_word(name, main_name, language) or f"{name}:{key}" in HOMONYMS[language].split():
        return f"{word}:{key}"
    named = vocabulary().named(name, language)
    wider = next((each.id for each in named if same_word(each.names[language][0], name, language)), word)
    return f"{word}:{wider}"
