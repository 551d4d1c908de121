title: US and UK spelling
category: consistency
severity: medium
mechanical: true
detector: consistency.dialect.mixed_spelling
why: A text that changes country from word to word looks pasted together.
advice: Keep to one country's spelling.
examples:
  flag:
    - The color of the label changes its «behaviour» in the center pane.
    - We organize the files and «optimise» the images.
    - We canceled one order, and they «cancelled» the other.
  allow:
    - We organize the files by colour.
    - The color of the Labour Party is red.
    - Her favorite color is grey.
    - The colour of each build artifact shows its age.
    - We cancelled the order because the color was wrong.
    - A gray color (or colour) hides the dust.
