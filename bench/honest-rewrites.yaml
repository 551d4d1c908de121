# Rewrites that keep every fact, written by a model for this project.
# `prose verify` was built and mended on `dev`. `heldout` was written afterwards, and only measured.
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
  - before: |
      # Revolutionizing Remote Onboarding: A Comprehensive Guide

      In an era where remote work has become the norm, onboarding is no longer just a checklist — it's a journey.

      At Fernhill, we've leveraged a buddy system since 2022. Each new hire is paired with a seasoned colleague for their first six weeks, fostering a sense of belonging and driving engagement. The results speak for themselves: 90-day attrition fell from 14% to 6%.

      But that's not all. We also ship laptops three days early, ensuring a seamless first morning.

      Ultimately, great onboarding isn't about tools. It's about people.
    after: |
      # How we onboard remote staff

      Since 2022, every new hire at Fernhill has had an experienced colleague as a buddy for six weeks. The share who leave within 90 days dropped from 14 percent to 6.

      We also send laptops 3 days ahead so the first morning goes smoothly.
  - before: |
      Certainly! Here's a revised version of your email:

      Dear Ms. Adeyemi,

      I hope this message finds you well. I am writing to kindly inform you that invoice #4471, totaling $3,250.00, remains outstanding as of November 30.

      Please do not hesitate to reach out should you have any questions or concerns.

      Best regards,
      Tom
    after: |
      Dear Ms Adeyemi,

      Invoice 4471, for $3,250, was still unpaid on 30 November. Write to me if you have questions.

      Thanks,
      Tom
  - before: |
      ## Key Takeaways

      - 🚀 **Speed:** Builds are now 3x faster thanks to remote caching.
      - 🔒 **Security:** Tokens expire after 24 hours.
      - ✨ **Simplicity:** Configuration lives in a single `ci.yaml` file.
    after: |
      ## What changed

      Remote caching makes builds three times faster. Tokens last 24 hours, and all configuration is in `ci.yaml`.
  - before: The Treaty of Tordesillas, signed in 1494, stands as a pivotal moment in history, marking a significant shift in how Spain and Portugal navigated the complex tapestry of global exploration.
    after: Spain and Portugal changed how they went about exploring when they signed the Treaty of Tordesillas in 1494.
  - before: It is important to note that the API does not guarantee ordering. Consumers should therefore be prepared to handle out-of-order events.
    after: The API makes no promise about order, so consumers should handle events that arrive out of order.
  - before: While it might seem counterintuitive, adding more workers can sometimes lead to a degradation in throughput due to lock contention.
    after: More workers sometimes lower throughput, because they contend for locks.
  - before: |
      Here's the thing: most meetings don't need to happen.

      Think about it. A one-hour meeting with eight people costs a full working day. Let that sink in.

      The solution? Write it down first.
    after: |
      Most meetings are unnecessary. Eight people in a room for an hour use up a full working day, so write it down first.
  - before: Preheat your oven to a toasty 425°F and lovingly toss 2 lbs of carrots with 1/2 cup of olive oil. Roast for 25–30 minutes until gloriously caramelized.
    after: Heat the oven to 425 °F. Toss two pounds of carrots in half a cup of olive oil and roast them for 25 to 30 minutes, until caramelized.
  - before: Dr. Imani Cole, a renowned expert at Johns Hopkins, emphasized that "the sample was too small to say much," highlighting the need for caution.
    after: Imani Cole of Johns Hopkins urged caution. "The sample was too small to say much," she said.
  - before: |
      We are thrilled to announce the launch of Ledgerline 2.0!

      This game-changing release empowers finance teams to effortlessly reconcile accounts across 40+ currencies. Whether you're a scrappy startup or a Fortune 500 enterprise, Ledgerline has you covered.

      Stay tuned for more exciting updates!
    after: |
      Ledgerline 2.0 is out. It reconciles accounts in more than 40 currencies, for startups and Fortune 500 companies alike.
  - before: The function returns `None` if the key is not found; otherwise, it returns the associated value.
    after: It returns the value for the key, or `None` when the key is missing.
  - before: Our findings indicate that participants in the treatment group (n = 84) were significantly more likely to complete the course (p < 0.05).
    after: The treatment group (n=84) completed the course significantly more often (p<.05).
  - before: |
      The rain fell in a symphony of whispers, each drop a testament to the city's quiet sorrow. Mara stood at the window, her heart a tapestry of longing and regret.

      She had not called her brother in eleven years. The phone sat on the table, heavy with unspoken words.
    after: |
      Mara watched the rain from the window. The phone was on the table. It had been eleven years since she called her brother.
  - before: Kubernetes offers a robust, scalable, and flexible platform. Moreover, it plays a crucial role in orchestrating containers across AWS, Azure, and Google Cloud.
    after: Kubernetes orchestrates containers on Google Cloud, AWS and Azure, and it scales.
  - before: |
      ### Why Does This Matter?

      Great question. Unindexed queries scan every row. On our 12-million-row orders table, that translates to approximately 9 seconds per lookup.
    after: |
      ### The cost

      Without an index, a query scans every row. Our orders table has 12 million, so a lookup takes about nine seconds.
  - before: Due to the fact that the museum is closed on Tuesdays, visitors are advised to plan accordingly. Admission is €12 for adults and free of charge for children under the age of 12.
    after: The museum closes on Tuesdays. Adults pay 12 euros; children under twelve get in free.
  - before: |
      The outage began at 14:05 UTC and was resolved by 15:20 UTC.

      The root cause was identified as an expired TLS certificate on the load balancer.

      Moving forward, we remain committed to delivering world-class reliability to our valued customers.
    after: |
      An expired TLS certificate on the load balancer took us down from 14:05 to 15:20 UTC.
  - before: One of the most compelling aspects of Rust is that it doesn't rely on a garbage collector, instead harnessing ownership to manage memory.
    after: Rust manages memory through ownership and has no garbage collector.
  - before: I honestly believe that we should perhaps consider postponing the launch until Q3, as the team is arguably stretched somewhat thin.
    after: I think we should put off the launch until Q3. The team may be stretched thin.
  - before: Applicants must submit the form no later than Friday, June 6. Late submissions will not be accepted under any circumstances.
    after: Send us the form by Friday 6 June. We won't take it after that.
  - before: "| Plan | Price |\n|---|---|\n| Basic | $5/mo |\n| Team | $20/mo |\n\nBoth plans include a 14-day trial."
    after: Basic is $5 a month and Team is $20. Each comes with a two-week trial.
  - before: The library was first released in the early 2010s and has since garnered over 30k stars on GitHub, cementing its status as an industry standard.
    after: The library came out in the early 2010s. It has more than 30,000 GitHub stars and is widely used.
  - before: |
      Customers who were surveyed expressed a strong preference for the utilization of email as opposed to telephone communication.

      Consequently, the decision was made by management to discontinue the hotline.
    after: |
      People told us they'd much rather write than call.

      So we're shutting down the phone line.
# Known false alarms: filler that no rule of the check knows.
alarms:
  - before: |
      Sleep is a cornerstone of well-being. Adults need seven to nine hours per night, yet a third of Americans get less.

      By prioritizing rest, we can unlock our full potential and embark on a healthier, happier life.
    after: |
      Adults need 7-9 hours of sleep a night. One in three Americans gets less.
heldout:
  - before: |
      # Mastering The Art Of Sourdough

      There's something truly magical about baking your own bread.

      A starter needs equal weights of flour and water, typically 50 grams of each, every 12 hours. Within about a week, it will transform into a bubbling powerhouse of flavor.

      Happy baking!
    after: |
      # Starting sourdough

      Feed the starter equal weights of flour and water, usually 50 g each, every twelve hours. It should be bubbling in about a week.
  - before: The council voted 7-2 on Tuesday to approve the $4.8 million plan, underscoring its unwavering commitment to sustainable transit.
    after: On Tuesday the council approved the $4.8M transit plan, 7 to 2.
  - before: Postgres doesn't just store data — it safeguards it. Write-ahead logging ensures that committed transactions are never lost, even in the event of a crash.
    after: Postgres writes a log first, so a crash can't lose a committed transaction.
  - before: "**Pro Tip:** Always back up `~/.ssh` prior to rotating keys. Failure to do so could potentially lock you out."
    after: Back up `~/.ssh` before you rotate keys, or you might get locked out.
  - before: |
      You're absolutely right to be concerned!

      Ibuprofen can irritate the stomach. Adults should not exceed 1,200 mg per day without consulting a healthcare professional.

      Would you like me to compare it with paracetamol?
    after: Ibuprofen can upset your stomach. Adults shouldn't take more than 1200 milligrams a day unless a doctor says so.
  - before: From bustling night markets to serene mountain temples, Taiwan offers something for everyone. Taipei 101, once the world's tallest building, soars 508 meters above the capital.
    after: Taiwan has night markets and mountain temples. In the capital stands Taipei 101, which at 508 m was once the tallest building in the world.
  - before: "This pull request introduces a comprehensive refactor of the authentication module, enhancing maintainability. It replaces `verifyToken()` with `Session.check()` and closes #212."
    after: "Refactor the authentication module: replace `verifyToken()` with `Session.check()`. Closes #212."
  - before: |
      Three years ago, I was laid off.

      It was terrifying.

      But here's what nobody tells you: rejection is redirection.

      Today, I run a studio of 11 people in Bristol.
    after: I was laid off 3 years ago and it terrified me. Now I run an eleven-person studio in Bristol.
  - before: The proposed method achieves state-of-the-art performance on SQuAD, attaining an F1 score of 91.4 while utilizing 30% fewer parameters than BERT-large.
    after: With 30 percent fewer parameters than BERT-large, our method scores 91.4 F1 on SQuAD, the best result so far.
  - before: Tenants are not permitted to keep pets without the prior written consent of the landlord.
    after: Tenants need the landlord's written consent to keep pets.
  - before: |
      Despite these challenges, the town continues to thrive.

      Its population stood at 8,412 at the 2011 census, and roughly a quarter of residents are over 65.
    after: The 2011 census counted 8,412 people in the town. About one quarter are older than 65.
  - before: Interestingly, bees appear to prefer blue flowers, although the underlying reasons remain poorly understood.
    after: Bees seem to like blue flowers best. Nobody is sure why.
  - before: "To get started, simply follow these easy steps:\n\n1. **Download** the installer from <https://example.org/get>.\n2. **Run** it as Administrator.\n3. **Restart** your PC.\n\nAnd that's it! You're all set."
    after: Download the installer from https://example.org/get, run it as administrator, and restart your PC.
  - before: Revenue soared to an impressive £1.2bn in FY2024, a remarkable twofold increase over the previous year.
    after: Revenue doubled in a year, to £1.2 billion in FY2024.
  - before: The hike is approximately six miles long and is generally considered to be moderately difficult. Dogs are welcome, provided they are kept on a leash.
    after: It's about 6 miles, and most people find it moderately hard. Leashed dogs are allowed.
  - before: In her groundbreaking 1962 book *Silent Spring*, Rachel Carson delved into the devastating effects of DDT, forever reshaping the environmental landscape.
    after: Rachel Carson's *Silent Spring* (1962) described the harm that DDT does.
  - before: We sincerely apologize for any inconvenience. Your refund of $49.99 has been processed and should appear within 3–5 business days.
    after: Sorry about that. We've refunded your $49.99, and you should see it in three to five business days.
  - before: |
      Microservices offer flexibility. They offer scalability. They offer resilience.

      However, they also introduce operational complexity: each service requires its own pipeline, monitoring, and on-call rotation.

      The key is finding the right balance for your organization.
    after: Microservices are flexible, scalable and resilient, but each needs its own pipeline, monitoring and on-call rotation, which makes operations more complex.
  - before: The battery boasts an impressive 18-hour life and can be charged to 80% in just half an hour via USB-C.
    after: The battery lasts 18 hours. Thirty minutes on USB-C takes it to 80%.
  - before: It goes without saying that passwords must never be stored in plain text; instead, they should be hashed using bcrypt or Argon2.
    after: Don't store passwords in plain text. Hash them with Argon2 or bcrypt.
