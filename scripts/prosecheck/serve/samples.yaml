# The page's one-click samples. A test holds each to its `has_tells`.
- id: launch
  title: Launch post
  has_tells: true
  text: |
    # Meet the new Shelfmark

    In today's fast-paced world, small libraries are under more pressure than ever. Shelfmark isn't just a catalog. It's a revolution in how a town reads. The new release serves as a testament to our community, underscoring our commitment to the people behind the desk.

    We rebuilt the search in order to make it fast, seamless, and delightful. It now finds a title among 90,000 in a fifth of a second, even when the author's name is misspelled. Experts agree that discovery plays a pivotal role in the evolving landscape of lending.

    Here's what most people miss: a catalog is a conversation. The result? Readers who keep coming back.

    The update reaches every branch on 3 March. In conclusion, the future looks bright.
- id: reply
  title: Chat reply
  has_tells: true
  text: |
    Great question! Let's dive in and explore why your sourdough comes out flat.

    It's important to note that the starter plays a crucial role in the intricate tapestry of fermentation. Studies show that most home bakers utilize it too early. The problem isn't your flour. It's your timing.

    Feed the starter and wait until it has doubled, which takes about six hours in a warm kitchen. Due to the fact that cold slows yeast down, allow ten hours in winter. And the best part? It costs nothing. Patience is the currency of good bread.

    I hope this helps! Let me know if you'd like me to delve deeper.
- id: update
  title: Team update
  has_tells: true
  text: |
    Here's the thing: this quarter marked a pivotal moment in our journey. The warehouse move stands as a testament to the team's resilience, highlighting the importance of collaboration.

    Mistakes were made, and it was decided that the night shift would be cut. At this point in time, 412 orders are still late. Industry observers note that such setbacks could potentially be a catalyst for growth.

    So what does this mean for us? It means focus. This is not about shipping boxes. It's about delivering trust. Despite these challenges, we continue to thrive, fostering a culture of agility, ownership, and excellence.

    Ultimately, only time will tell, but exciting times lie ahead.
- id: incident
  title: Incident note
  has_tells: false
  text: |
    # Why checkout failed on Tuesday

    Checkout was down from 9:12 to 9:53 on Tuesday morning, and about 300 customers saw an error when they tried to pay. We charged nobody twice.

    I caused it. On Monday I renewed the certificate on two of our three payment servers and forgot the third, which takes traffic only when the others are busy. Its old certificate ran out at midnight. When the morning rush spilled over to that server, the bank refused every request it sent.

    We have renewed the certificate and written to the customers whose orders failed. A script now checks all three servers each night and pages us two weeks before a certificate expires.
- id: recipe
  title: Recipe
  has_tells: false
  text: |
    # Lentils for a cold night

    Chop an onion and cook it in olive oil over a low flame until it turns soft and gold. Don't hurry. This takes a quarter of an hour, and most of the flavor comes from it.

    Add two cloves of garlic and a spoonful of cumin, then stir for a minute. Tip in a cup of red lentils with four cups of water. They'll foam as they come to a boil, so stay near the pot and skim it once or twice.

    After twenty minutes the lentils should have fallen apart. Salt them, squeeze in half a lemon, and taste. If the soup seems dull, it probably wants the other half.
- id: letter
  title: Letter
  has_tells: false
  text: |
    I'm writing about the bus stop on Mill Lane, which lost its shelter when the council widened the road last spring. The engineer told us it would be back by June. It's now November.

    About 40 people wait there each morning, and many of them are children on their way to school. When it rains they crowd into the doorway of the pharmacy across the street, then run through traffic as the bus comes around the corner. Last week I watched a van miss one boy by a yard.

    The old shelter is still lying behind the depot, and I can't see anything wrong with it. Could you tell me when you plan to put it back?
