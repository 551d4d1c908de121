title: House style guide
category: style
severity: medium
why: The team wrote its rules down so that its documents would read alike.
advice: Follow the style guide's rule.
question: Does the text break a rule that the style guide states? Name that rule in the message.
criteria:
  true: The guide has a rule about wording or layout, and the quoted words go against it.
  false: A preference that the guide does not state, or a breach that is already a finding.
examples:
  files:
    styleguide.md: Write "sign in", never "log in".
  flag:
    - «Log in» to see your orders (where the guide asks for "sign in").
  allow:
    - Sign in to see your orders.
