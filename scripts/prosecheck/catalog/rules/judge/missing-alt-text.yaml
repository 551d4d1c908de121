title: Image with no alt text
category: style
severity: medium
judge_only: true
mechanical: true
detector: judge.seo.missing_alt_text
why: A screen reader and a search engine know an image only by its alt text.
advice: Say in the alt text what the image shows.
examples:
  flag:
    - "The barrel stands by the shed.\n\n«![](barrel.png)»"
    - "The barrel stands by the shed.\n\n«<img src=\"barrel.png\">»"
  allow:
    - "The barrel stands by the shed.\n\n![A green barrel under a drainpipe](barrel.png)"
    - Write `<img src="barrel.png">` to show the image.
