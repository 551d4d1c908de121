title: Serial comma
category: style
severity: medium
mechanical: true
detector: style.serial_comma.serial_comma
why: Without the last comma, the last two items of a list can be read as one.
advice: Put a comma before the "and" or "or" of the last item.
examples:
  flag:
    - We bought apples, «pears and» plums.
    - The tool is fast, «small and» free.
    - It opens the file, reads the «header and» closes the stream.
    - Users can create, «edit and» delete posts.
    - The tool parses the file, checks the «rules and» prints a report.
  allow:
    - We bought apples, pears, and plums.
    - In the morning, cats and dogs want food.
    - She has two sisters, Ann and Eve.
    - If it fails, stop and call us.
    - We met Oke, a poet and critic.
    - Good morning, ladies and gentlemen.
    - The course covers knots, tide and weather tables, charts, lights, buoys, radio drill, and first aid.
    - It ships to Austin, TX and Albany, NY.
    - We have offices in Lyon, France and San Diego, California.
