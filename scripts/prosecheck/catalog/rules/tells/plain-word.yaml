title: Long word for a short one
category: ai_patterns
unslop: 31
severity: low
priority: 5
why: The longer word means the same as the short one and takes more effort to read.
advice: Use the short word.
phrases:
  - numerous -> many
  - commence~ -> start~, begin~
  - (endeavor|endeavour|endeavors|endeavours) -> effort, try
  - elucidate~ -> explain~
  - necessitate~ -> need~, require~
  - (a plethora of|a multitude of|a myriad of) -> many
examples:
  flag:
    - Work «commenced» on «numerous» sites.
  allow:
    - Work began on many sites.
