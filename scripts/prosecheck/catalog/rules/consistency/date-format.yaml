title: Two date formats
category: consistency
severity: medium
mechanical: true
detector: consistency.dates.date_format
why: Dates in different formats are hard to compare, and some can be read two ways.
advice: Write every date in one format.
examples:
  flag:
    - We opened on March 4, 2021 and closed on «2022-01-15».
    - We opened on 4 March 2021 and closed on «01/02/2022».
  allow:
    - We opened on March 4, 2021 and closed on January 15, 2022.
    - "Updated: 2022-01-15\n\nWe opened on March 4, 2021."
