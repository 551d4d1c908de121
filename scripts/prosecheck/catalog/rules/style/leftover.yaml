title: Leftover from drafting
category: style
severity: high
detector: style.leftovers.leftover
why: A note to yourself or a stand-in for missing text tells the reader that the piece went out unfinished.
advice: Write what belongs there, or cut the note.
examples:
  flag:
    - 'The leaflet ran to «TODO:» how many pages?'
    - The mayor, «TK», opened the bridge.
    - The bridge opened in May. «Lorem ipsum» dolor sit amet.
    - Sales rose by «[add the figure]» last year.
    - The bridge opened in 1932 «[citation needed]».
    - The bridge opened in «[which year?]» and still stands.
  allow:
    - The linter reports each TODO comment in the code.
    - 'Search the code for `TODO:` before a release.'
    - 'A comment that opens with "TODO:" is listed.'
    - He wrote that "the [company] had lied" to them [sic].
    - Then [add a row](rows.md) to the table.
    - Fill the page with lorem ipsum until the copy comes.
    - She bought it at TK Maxx.
