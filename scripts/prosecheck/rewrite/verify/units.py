"""Number words, and the spellings of each unit."""

from fractions import Fraction

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen"""
_SMALL_ORDINALS = """zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()

CARDINALS = {word: value for value, word in enumerate(_SMALL.split())}
CARDINALS |= {word: 10 * value for value, word in enumerate(_TENS, 2)}
ORDINALS = {word: value for value, word in enumerate(_SMALL_ORDINALS.split())}
ORDINALS |= {word[:-1] + "ieth": CARDINALS[word] for word in _TENS}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
SCALES |= {"trillion": 10**12}
SHORT_SCALES = {"k": 10**3, "K": 10**3, "M": 10**6, "mn": 10**6, "B": 10**9, "bn": 10**9}
MONTHS = "january february march april may june july august september october november december".split()

# Words that can stand for a figure, as (value, unit), and that are too loose to be missed.
_STAND_INS: dict[str, list[tuple[int | Fraction, str]]] = {
    "once single sole": [(1, "")],
    "both pair couple twice double doubled doubles doubling": [(2, "")],
    "thrice triple tripled triples trio": [(3, "")],
    "quadruple quadrupled": [(4, "")],
    "half halved halves halve": [(50, "percent"), (Fraction(1, 2), "")],
    "quarter": [(25, "percent"), (Fraction(1, 4), "")],
    "no none": [(0, "")],
    "noon midday": [(12, "pm")],
    "midnight": [(12, "am")],
    "hourly": [(1, "hour")],
    "daily": [(1, "day")],
    "weekly": [(1, "week")],
    "fortnight": [(2, "week")],
    "monthly": [(1, "month")],
    "yearly annual annually": [(1, "year")],
}
STAND_INS = {word: figures for words, figures in _STAND_INS.items() for word in words.split()}

# The first spelling names the unit. A plural in -s needs no entry.
_UNITS = """percent % per_cent pct; point percentage_point pp; basis_point bp; dollar $ usd buck; euro € eur;
pound £ gbp lb quid; yen ¥ jpy; rupee ₹ inr; cent ¢; nanosecond ns; microsecond µs μs; millisecond ms msec;
second s sec; minute min; hour h hr; day; week wk; month mo; year yr; decade; century centuries; am a.m;
pm p.m; bit; byte; kilobyte kb; megabyte mb; gigabyte gb gig; terabyte tb; petabyte pb; kib; mib; gib; tib;
kbps; mbps; gbps; hertz hz; kilohertz khz; megahertz mhz; gigahertz ghz; nanometer nanometre nm;
millimeter millimetre mm; centimeter centimetre cm; meter metre m; kilometer kilometre km; inch inches;
foot feet ft; yard yd; mile mi; mph miles_per_hour miles_an_hour; acre; hectare ha; microgram mcg µg μg;
milligram mg; gram g; kilogram kg kilo; ton; tonne; ounce oz; milliliter millilitre ml; liter litre l;
gallon gal; pint; cup; teaspoon tsp; tablespoon tbsp; celsius °c degrees_celsius degrees_c;
fahrenheit °f degrees_fahrenheit degrees_f; watt w; kilowatt kw; megawatt mw; gigawatt gw;
kwh kilowatt_hour; mwh megawatt_hour; volt v; pixel px; calorie kcal"""
UNITS = {
    spelling.replace("_", " "): spellings.split()[0]
    for spellings in _UNITS.split(";")
    for spelling in spellings.split()
}
UNITS |= {spelling + "s": unit for spelling, unit in UNITS.items() if len(spelling) > 1} | UNITS

# Only conversions that are exact.
_MULTIPLES: dict[str, tuple[int | Fraction, str]] = {
    "millisecond": (Fraction(1, 1000), "second"),
    "minute": (60, "second"),
    "hour": (3600, "second"),
    "day": (86_400, "second"),
    "week": (604_800, "second"),
    "year": (12, "month"),
    "decade": (120, "month"),
    "century": (1200, "month"),
    "kilometer": (1000, "meter"),
    "kilogram": (1000, "gram"),
    "liter": (1000, "milliliter"),
    "dollar": (100, "cent"),
}


def in_base_unit(value: Fraction, unit: str) -> tuple[Fraction, str]:
    factor, base = _MULTIPLES.get(unit, (1, unit))
    return value * factor, base
