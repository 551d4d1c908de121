# Rewrites that keep every fact, written by a model for this project.
# `dev` was used to build `prose verify`; `heldout` was written afterwards and only measured.
dev:
  - before: We ran five servers last year, and about 40 percent of requests hit the cache.
    after: Last year we ran 5 servers. Roughly 40% of requests hit the cache.
  - before: Additionally, resilience is a crucial concern for the payments team.
    after: Resilience matters to the payments team.
  - before: "# Unlocking The Power Of Edge Caching\n\nThe cache sits in Frankfurt."
    after: "# Edge caching\n\nThe cache is in Frankfurt."
  - before: The change could potentially possibly slow the nightly build.
    after: The change could slow the nightly build.
  - before: It seems that, in some cases, the index may perhaps grow stale after a failover.
    after: The index may go stale after a failover.
  - before: "Great question! The bridge opened in 1932.\n\nI hope this helps! Let me know if you'd like more about Sydney Harbour."
    after: The bridge opened in 1932.
  - before: "In today's fast-paced digital landscape, staying ahead of the curve is more crucial than ever.\n\nOur backup job copies the database every night."
    after: Our backup job copies the database every night.
  - before: "The shop opens a second branch in Leeds.\n\nThe future looks bright. Exciting times lie ahead as we continue this journey toward excellence."
    after: The shop opens a second branch in Leeds.
  - before: She said, “We will not ship on a Friday,” and didn’t wait for a reply.
    after: '"We will not ship on a Friday," she said, and did not wait for a reply.'
  - before: It's not just a linter, it's a teacher. It explains each rule that it applies.
    after: The linter explains each rule that it applies.
  - before: This isn't about speed. It's about trust between the reviewer and the author.
    after: This is about trust between the reviewer and the author.
  - before: "- **Improved Performance:** Pages now load in 1.2 seconds.\n- **Enhanced Security:** All traffic uses TLS 1.3.\n- **Lower Cost:** Hosting costs $1,200 a month."
    after: Pages now load in 1.2 s, all traffic uses TLS 1.3, and hosting costs $1200 per month.
  - before: The company raised $2.5M in March 2021 and now boasts twenty-five employees.
    after: In March 2021 the company raised 2.5 million dollars. It has 25 employees.
  - before: Expect a wait of 5-10 minutes, or up to 60 minutes on a Monday.
    after: You'll wait five to ten minutes. On Mondays it can be up to an hour.
  - before: The World Health Organization published the guidance on January 5th, 2020.
    after: The WHO published the guidance on 5 Jan 2020.
  - before: Artificial intelligence is being leveraged by hospitals across the United States to read scans.
    after: Hospitals across the U.S. use AI to read scans.
  - before: "There are three key benefits: speed, safety, and cost."
    after: It's faster, safer and cheaper, with benefits in each.
  - before: Simply run `make install`, then see [our comprehensive guide](https://example.com/guide/).
    after: "Run `make install`, then see [the guide][g].\n\n[g]: https://example.com/guide/"
  - before: Set max_retries to 3 in config.toml before you start the worker.
    after: Before you start the worker, set `max_retries` to `3` in `config.toml`.
  - before: Users are not able to sign in until the administrator has approved the account.
    after: Users can sign in only after the administrator approves the account.
  - before: The old parser was not safe, and it did not have any tests.
    after: The old parser was unsafe and lacked tests.
  - before: Nestled in the heart of the breathtaking Douro Valley, Pinhão stands as a vibrant testament to Portugal's rich wine heritage.
    after: Pinhão is a wine town in Portugal's Douro Valley.
  - before: "The migration took all weekend.\n\nNobody lost any data.\n\nSupport got two tickets about slow search."
    after: Support got two tickets about slow search. Still, the migration, which took all weekend, lost nobody any data.
  - before: Latency dropped from 400 milliseconds to 120 milliseconds, showcasing the transformative power of batching.
    after: Batching cut latency from 400 ms to 120.
  - before: Half of the respondents, some one hundred and twenty people, probably misread the question.
    after: 50% of respondents (some 120 people) likely misread the question.
  - before: The meeting starts at 3:00 PM and usually lasts for a duration of ninety minutes.
    after: The meeting starts at 3 p.m. and tends to run 90 minutes.
  - before: "Let's dive in and explore how it all works under the hood.\n\nThe scheduler wakes every 30 seconds."
    after: The scheduler wakes every thirty seconds.
  - before: "Compost needs air, water and time.\n\nTurn the heap weekly.\n\nIn conclusion, by embracing these simple practices, anyone can unlock a greener garden."
    after: Compost needs air, water and time. Turn the heap once a week.
  - before: Utilizing a password manager facilitates the generation of robust credentials.
    after: A password manager makes strong passwords easy.
  - before: "## Step 1: Install The Agent\n\n```sh\ncurl -O https://example.com/a.sh\n```\n\n## Step 2: Start It\n\nThe agent listens on port 8443."
    after: "1. Install the agent:\n\n   ```sh\n   curl -O https://example.com/a.sh\n   ```\n\n2. Start it. It listens on port 8443."
  - before: Two-thirds of the budget, or £3,000,000, goes to salaries.
    after: Salaries take two thirds of the budget (£3m).
  - before: "As of my last knowledge update in April 2023, details are limited.\n\nThe firm makes bicycle frames in Taichung."
    after: The firm makes bicycle frames in Taichung.
  - before: The results suggest that sleep may play a pivotal role in memory, underscoring the need for further research.
    after: Sleep might matter for memory, going by these results. More research is needed.
  - before: Our team has been diligently working to ensure that the rollout proceeds seamlessly for every customer.
    after: We've worked hard so that the rollout goes well for all customers.
  - before: Deadlines slip because estimates ignore the time spent waiting for reviews — and reviews take days.
    after: Reviews take days. Estimates ignore that wait, so deadlines slip.
  - before: The device weighs 1.5 kilograms and operates at temperatures between -10°C and 45°C.
    after: It weighs 1.5 kg and works from -10 °C to 45 degrees Celsius.
heldout: []
