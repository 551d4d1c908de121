"""Each format's syntax, as the pieces that a fuzzer puts together, and a few seeds to start from."""

import codecs


def _pieces(text: str) -> list[str]:
    """Parted by spaces, so a space within a piece is written `␣`."""
    return [piece.replace("␣", " ") for piece in text.split(" ")]


COMMON = _pieces(
    "\n \n \n\n \r\n \r ␣ ␣ ␣␣␣␣ \t \f \x1b[1m \x85 \u2028 \u00a0 "
    "\u00ad \u200b \ufeff \ufffc e\u0301 İ ß ² ٣ "
    "😀 word ␣the␣ Two . .␣ ?␣ , : ; … — - ' \" “ ” ’ ( ) 1 1.␣ a)␣ Dr.␣ U.S.␣ http://a.b/c a@b.c ./a/b"
)
MARKDOWN = COMMON + _pieces(
    "* ** _ ` ``` \n```\n ~~ ~~~ [ ] ](a) ![ ][ [a]:␣b [^1] [^1]:␣ "
    "\n#␣ \n>␣ \n-␣ \n1.␣ [␣]␣ [x]␣ [!NOTE] | "
    "\n|-|-|\n \n---\n \n===\n +++\n {#a} \\ \\( \\) \\[ \\] $ $$ &amp; &#10; &fjlig; &nGt; <b> </b> <br> "
    "<code> </code> <p> </p> <div> <li> <h2> <!-- --> <a:b> {{ }} {% %} ${ ::: !!!␣note {%␣comment␣%}"
)
TEXT = COMMON + _pieces("\n-␣ \n•␣ \n2)␣ :\n \n#␣ \n>␣ \n===\n \n---\n ` \n```\n <!-- --> $$ \\( \\) {{ }}")
RST = COMMON + _pieces(
    "* ** ` `` `_ `__ _ | |a| :ref:` ␣< > :: ::\n\n␣␣ \n..␣ "
    "\n..␣note::␣ \n..␣figure::␣ \n..␣code::␣ \n..␣_a:␣ "
    "\n..␣[1]␣ [1]_ \n..␣list-table::\n \n␣␣␣:alt:␣ \n:a:␣ \n====\n \n==␣==\n \n+--+--+\n \n+==+==+\n \n|␣ "
    "\n*␣ \n#.␣ \n>>>␣ \n--all␣␣ \n␣␣ \\ \\␣ \n..␣prose-ignore"
)
ASCIIDOC = COMMON + _pieces(
    '* ** _ __ ` + ++ +++ # ^ ~ \\ {a} [ ] [[ ]] << >> (( )) ((( ))) "` `" link:a[ footnote:[ pass:[ kbd:[ '
    "\nimage::a[ \n=␣ \n*␣ \n.␣ \n.T \n+\n ␣+\n ::␣ \n====\n \n----\n "
    "\n____\n \n--\n \n////\n \n//␣ \n|===\n | "
    'a| 2+| \n,===\n \n[source]\n \n[quote]\n \n[cols="2"]\n \n:a:␣b \nNOTE:␣ \nifdef::a[ <1> &amp;'
)
COMMIT = MARKDOWN + _pieces(
    '\n# \n#␣--------␣>8␣--------\n Merge␣branch␣ Revert␣" fixup!␣ \nSigned-off-by:␣ \nFixes␣#1'
)
MDX = MARKDOWN + _pieces(
    "\nimport␣A␣from␣'a' \nexport␣const␣a␣=␣ { } {/* */} <A <A> </A> /> <> </> ␣b={ ␣b=\" => <A.B>"
)
HTML = COMMON + _pieces(
    "< > </ /> <p> </p> <div> </div> <h1> </h1> <ul> </ul> <ol> <li> "
    "</li> <table> </table> <tr> <td> <th> <b> "
    '</b> <a␣href=" "> </a> <img␣alt=" <br> <pre> </pre> <code> '
    "</code> <script> </script> <blockquote> <nav> "
    "</blockquote> <main> <title> <svg> <figure> <!-- --> <![ "
    "<![CDATA[ ]]> <!DOCTYPE <? & &amp; &# &#x &nGt;"
)
PROSE = MARKDOWN + _pieces(
    "␣utilize␣ ␣in␣order␣to␣ It␣is␣worth␣noting␣that␣ ␣very␣ "
    "Basically,␣ ␣enormous␣ ␣a␣ ␣an␣ ␣impact␣ Github "
    "␣delve␣into␣ It's␣not␣just␣ ,␣it's␣ ,␣and␣ ,␣highlighting␣ "
    "␣was␣made␣by␣ ␣colour␣ ␣color␣ ␣e-mail␣ ␣email␣ "
    "␣(API)␣ ␣API␣ 3␣May␣2020 5/3/2020 40% $5 1,000 ␣we␣ However,␣ <!--␣prose-ignore␣--> <!--␣prose-off␣-->"
)
FACTS = MARKDOWN + _pieces(
    "5 0 .5 1/2 1/0 ½ 3:00 1,000 1e9 % $ ␣one␣ ␣half␣ ␣hundred␣ "
    "␣million␣ ␣point␣ ␣and␣ ␣to␣ ␣third␣ ␣dozen␣ k "
    "␣pm␣ ␣May␣ 2020-05-03 v1.2 ␣not␣ ␣may␣ ␣about␣ ␣all␣ ␣Ann␣ ␣Oke's␣ \0"
)
MARKS = MARKDOWN + _pieces("~~ ~~ ~~very~~ [ ] [check␣this] [why?] [sic] [3] \0")
ANSWERS = _pieces(
    "␣ ␣ ␣ , ,␣ ; : . \n - – B1 B2 b3 F1 F2 f3 F4 F9 E1 B0 F01 1 2 ٣ "
    "ſ all none but except not no yes accept "
    'reject skip recommended only and to through plus ( ) " \\ { } \\ud800 polish rebuild'
)
STOPLIST = COMMON + _pieces(
    "-> --> → # ␣# (remove) ~ * \\ [ { } $1 \\1 C++ .NET 's very reach␣out a e y s ing"
)
BYTES = [
    *(codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    *(bytes([byte]) for byte in b"\0\r\n\x1a\x81\x92\x93\xd2\xd3\xd5\xd8\xdc\xe9\xff"),
    *("é’語".encode(name) for name in ("utf-8", "utf-16-le", "utf-16-be")),
]

PLAIN = "We ran the pump all night, and it held. Dr. Oke said “it is very old” on 3 May.\n"
POST = (
    "# Pumps\n\nIt is worth noting that we utilize a very enormous pump in order to delve into the mine.\n"
    "It's not just a pump, it's a way of life — fast, simple and robust.\n\n- **One:** the [valve](a) `x`\n"
)
MARKDOWN_SEEDS = [
    POST,
    "---\na: b\n---\n> A *b*\n> c[^1]\n\n| a | b |\n|-|-|\n| c | d |\n\n<p>A &amp; b</p>\n",
]
RST_SEEDS = [
    "Title\n=====\n\nA *b* `c <d>`_::\n\n  code\n\n* One\n\n.. note:: Two\n   more\n",
    "+---+---+\n| a | b |\n| e | f |\n+===+===+\n| c | d |\n+---+---+\n\n== ==\na  b\n== ==\n",
]
ASCIIDOC_SEEDS = [
    "= Title\n:a: b\n\nA *b* link:c[d].footnote:[E f.] G.\n\n* One\n\n|===\n|a |b\n\n|c |d\n|===\n"
]
COMMIT_SEEDS = ["Mend the pump\n\nIt leaked.\n\nSigned-off-by: A <a@b.c>\n# A comment\n"]
MDX_SEEDS = ["import A from 'a'\n\n# Title\n\n<A b={{c: 1}}>\n  Some {d} *text*.\n</A>\n"]
HTML_SEEDS = ["<h1>Title</h1><p>A <b>b</b> &amp; <a href='c'>d</a>.<ul><li>One</ul><table><tr><td>a</table>"]
ENCODED_SEEDS = [
    *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac-roman")),
    "Насос работал всю ночь, и вода ушла.".encode("cp1251"),
    "ポンプは一晩中動いていました。".encode("shift-jis"),
]
