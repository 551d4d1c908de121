"""What the commands and environments of LaTeX and its common packages mean to a reader of prose."""

from prosecheck.document import model


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


HEADINGS = {"part": 1, "chapter": 1, "section": 2, "subsection": 3, "subsubsection": 4}
TITLES = _names("title subtitle paragraph subparagraph frametitle framesubtitle")
# A note stands in the middle of another sentence, so it is read apart from the run of the text.
NOTES = _names("footnote footnotetext thanks marginpar sidenote endnote Description")
CAPTIONS = _names("caption subcaption")
MARKS = {
    **dict.fromkeys(_names("emph textit textsl dfn"), model.EMPHASIS),
    **dict.fromkeys(_names("textbf alert"), model.STRONG),
    **dict.fromkeys(_names("sout st"), model.STRUCK),
    **dict.fromkeys(_names("href hyperref hyperlink"), model.LINK),
}
# How many arguments come before the one that holds the words.
WRAPPERS = {
    **dict.fromkeys(
        (*MARKS, *_names("textsc textrm textsf textup textmd textnormal text underline uline hl mbox fbox")),
        0,
    ),
    **dict.fromkeys(_names("makebox centerline enquote abstract only uncover visible added"), 0),
    **dict.fromkeys(_names("href hyperlink textcolor colorbox parbox scalebox rotatebox raisebox"), 1),
    **dict.fromkeys(_names("multicolumn multirow resizebox"), 2),
}
# These show nothing. The first take no argument, so braces after them hold text.
SWITCHES = _names(
    """noindent indent centering raggedright raggedleft em it bf sl sc rm sf itshape bfseries scshape slshape
    upshape rmfamily sffamily normalfont tiny scriptsize footnotesize small normalsize large Large LARGE huge
    Huge protect relax xspace unskip ignorespaces hfill vfill smallskip medskip bigskip newpage clearpage
    cleardoublepage maketitle tableofcontents listoffigures listoftables appendix frontmatter mainmatter
    backmatter hline toprule midrule bottomrule endhead endfirsthead endfoot endlastfoot pause sloppy qedhere
    makeatletter makeatother fi else - / @ !"""
)
UNSEEN = _names(
    """label index glossary nocite vspace hspace color todo deleted includegraphics input include subfile
    bibliography bibliographystyle printbibliography addbibresource documentclass usepackage setlength
    addtolength setcounter addtocounter pagestyle thispagestyle pagenumbering addcontentsline markboth
    markright cline cmidrule rowcolor cellcolor footnotemark pagebreak nopagebreak linebreak author date
    address affiliation institute email keywords hypersetup lstset tikzset captionsetup newtheorem
    lstinputlisting inputminted phantom"""
)
DEFINITIONS = _names(
    """newcommand renewcommand providecommand DeclareRobustCommand NewDocumentCommand newenvironment
    renewenvironment DeclareMathOperator newcolumntype def gdef edef xdef"""
)
# However many words their arguments have, they are not the writer's prose.
OPAQUE_STEMS = ("cite", "ref", "texttt", "code", "foreignlanguage", "ensuremath", "gls")
# No sign is special in their argument.
VERBATIM_COMMANDS = _names("verb Verb lstinline mintinline url path nolinkurl")
SPACES = _names("quad qquad enspace thinspace space , ; :") | {" ", "\n", "\t"}
ACCENTS = _names("' ` ^ \" ~ = . c u v H r k d b")
LETTERS = _names("ss o O aa AA ae AE oe OE l L i")
SYMBOLS = _names("% & # $ _ { } dots ldots textellipsis textemdash textendash")
# TeX makes curly quotes of these, which is no choice of the writer's.
LIGATURES = {"``": '"', "''": '"', "`": "'", "--": "–", "---": "—", "~": " "}
# Short names that papers commonly define for the two ends of an equation.
MATH_ENDS = {"be": "ee", "beq": "eeq", "bea": "eea", "beqa": "eeqa", "ben": "een"}

LISTS = _names("itemize enumerate description compactitem compactenum")
QUOTATIONS = _names("quote quotation verse displayquote")
TABLES = _names("tabular tabularx tabulary longtable supertabular tblr")
TITLED = _names("frame block alertblock exampleblock")
MATH = _names(
    "math displaymath equation eqnarray align alignat flalign gather multline IEEEeqnarray dmath tikzcd"
)
CODE = _names(
    """verbatim Verbatim BVerbatim lstlisting minted alltt semiverbatim algorithmic Shaded Schunk Sinput
    Soutput Code CodeChunk"""
)
UNREAD = _names("comment thebibliography filecontents tikzpicture pgfpicture picture pspicture forest CCSXML")
