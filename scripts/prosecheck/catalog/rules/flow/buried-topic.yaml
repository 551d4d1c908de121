title: Buried topic sentence
category: flow
severity: medium
not_in: [fiction]
why: Readers take a paragraph's first sentence for its point, and many read no further.
advice: Move the point to the start of the paragraph.
question: Is the point of an explanatory paragraph hidden in its middle, behind details that need it?
criteria:
  true: The opening sentences make sense only once the reader reaches the quoted one.
  false: A story, or an argument that builds to its conclusion on purpose.
examples:
  flag:
    - Logs take 40 GB. Images take 90 GB. «The disk will be full by Friday.» Backups take 20 GB.
  allow:
    - The disk will be full by Friday. Logs take 40 GB, images 90 GB, and backups 20 GB.
