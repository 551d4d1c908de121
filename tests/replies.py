"""Replies for the hooks to read."""

PLAIN = (
    "We moved the cache to the second rack on Monday, and the load fell by a third. The team will look at "
    "the disks again when the new parts are in the building. Until then the old ones stay in the cupboard "
    "by the door. Would you like me to order two more?"
)
WEAK = "Let's dive in. We did this in order to save a disk."
BAD = (
    "Great question! Let's delve into the rich tapestry of caching. It stands as a testament to the "
    "ever-evolving landscape of modern software, and it plays a pivotal role in every stack. It's not just "
    "a cache, it's a promise. Experts agree that this groundbreaking approach is a game-changer. "
    "In conclusion, the future looks bright.\n\n"
)
