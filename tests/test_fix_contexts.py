"""A fix goes in only where it is known to be safe, and a phrase by chance is no finding."""

import re
import shutil
from pathlib import Path

import pytest

HOUSE_STYLE = Path(__file__).resolve().parent.parent / "bench" / "house-style"

LEFT_ALONE = """
Never leverage your pension.
Frequent power cuts make use of the lift unwise.
His interest in methodology grew out of philosophy.
Then subclass Webhook in your handler.
The new rules make use of a phone while driving an offence.
The bank's claim ranks prior to those of other creditors.
He was convicted of obtaining property by deception.
Rest a while whilst I fetch the doctor.
Americans find whilst quaint.
The tool is too specialized to be very useful.
Pass the string to a css helper.
She leveraged the lid open with a spoon.
Good editors cross out utilize whenever they meet it.
The notice said: Guests must utilize the side door.
His calm seems odd in light of the fact that he lost the race.
She won despite the fact that she was young, or perhaps because of it.
Crucial sells drives for laptops.
The grant will leverage another $2 million from the county.
He bought it in spite of the fact that it was red, not because of it.
She sailed despite the fact that it was dark and the warnings of her crew.
We won largely despite the fact that we had no coach.
Pack a torch in the event that the power fails.
Few who have the ability to draw ever sell it.
It goes without saying that he was slow, but not that he was lazy.
The rules make use of a drone near the runway illegal.
We sailed from Paros to Ios.
Addresses that start with http: are refused.
Run the upgrades in order to keep the tables consistent.
Letters go out in order to each member.
You have to ask in order to get a seat.
We stopped in order to smoke.
What do you need in order to start?
She called Ann and asked her in order to find out.
He gave up the right in order to vote.
Write the rows to disk in order to preserve the history.
Read the trilogy in order to follow the plot.
Press A, B and C in order to open the lock.
Run them slowly, and in order to avoid a clash.
Work through the chapters, in order, to learn it.
Everything is in order to proceed.
The guard left the prisoner in order to eat.
He sent the boy in order to apologize.
She chose Ann in order to win.
We built a trap in order to escape.
Complete step 1 through 5 in order to finish.
Keep your house in order to avoid a fine.
The class stood in order to receive the prize.
Is it in order to ask a question?
The clerk found the paperwork in order to proceed with the sale.
Because of the fact that the lawyer had withheld, he lost.
It's worth noting that figure was wrong.
It is essential to note that the vial was opened so the next nurse knows.
He has the ability to pay if not the will.
He leveraged his fame into a career.
The button reads utilize all.
The output defaults to json.
Look in api for the handlers.
He ran in the event that drew the largest crowd.
In the event that followed, two people fell.
In the event that we hosted last year, forty people came.
In the event that we host each spring, forty people run.
In the event that the club is planning, nobody runs.
Her best time came in the event that she likes least.
I saw him in the event that you are going to.
The user's name is in the event that the handler gets.
Look in the event that the server sends the client.
In the event that it fails and that nobody sees, call us.
She shone in the event that the judges rate the hardest.
The delay is largely due to the fact that it rained.
Errors due to the fact that disks fill up are common.
We left because of the fact that you mentioned.
We stayed despite the fact that emerged later.
We left due to the fact that it rained and to the cold.
We put it down as partly due to the fact that it rained.
He did not leave in view of the fact that it rained.
It is important to mention that you are diabetic when you book.
It is important to note that code on the receipt before you go.
It is important to note that a week before you travel.
It is important to note that in your diary.
It is important to point out that exit to the guests.
It should be noted that the patient refused in the chart.
It is worth mentioning that you are a student when you apply.
It is worth noting that address, because it changes.
It is worth noting that change in the schedule.
It is worth noting that the pump is old and that it leaks.
It is important to note that the man who paid.
I doubt that it is important to note that the pump is old.
She has the ability to lead and the will to try.
She has the ability to sing but never uses it.
He has the ability to read, to write and to count.
They have the ability to pay, which we lack.
We insist that staff have the ability to object.
Let users have the ability to leave.
Those who want it have the ability to not pay.
Do they have the ability to pay?
Look at this point in time.
At this point in time, he was twelve.
At that point in time, we had no money.
The chart is frozen at this point in time.
Cut the padding (the worst: very; really; in order to; at this point in time).
Utilize is a long way to say use.
People write utilize when they mean use.
Search for utilize in the draft.
We use the hall but never utilize the stage.
The line is 80% utilized.
Utilized capacity rose.
The firm cannot fully utilize its plant.
She utilized him.
It gives you leverage the next time.
The leverage the union had is gone.
Leveraged buyouts fell.
They leveraged the house to buy shares with the loan.
The storm had three impacts on the coast.
We studied climate impacts this year.
The impacts the people felt were slow.
The rock will impact the moon.
The budget allows for one delay.
It allows you to leave.
Dogs are not allowed.
The law requires a permit.
They provide us with food.
The state executed the prisoner.
They executed the contract on Friday.
They executed the marketing program.
The firm terminated the manager.
Will purchase orders arrive today?
Keep proof of purchase the whole year.
The purchase price is low.
The attempts to fly failed.
It was an attempted theft.
She attempted the climb.
Students demonstrated against the war.
The rule obtains here.
It can be obtained from us.
The adjective modifies the noun.
We grow modified crops.
Do not modify the battery.
Obtain the papers signed by the judge.
Additional keys must be ignored.
The locks ensure safety.
We have an additional room.
It raised a number of additional problems.
We saw additional complex cases.
It comes at no additional cost.
It is a sufficient condition.
They are too numerous to count.
He has a numerous family.
We wrote approximately 20 books.
It is approximately right.
Assign a flat prior to each weight.
She stood regarding the sea.
Once upon a time it rained.
Read the frequently asked questions.
They sell seamless pipe.
Each individual case differs.
It is not very old.
That is the very man.
It is very likely.
Answers ran from good to very good.
The risk was rated very severe.
They live simply.
Simply put, it broke.
It is basically free.
Nothing will please the crowd.
What does it actually do?
The reply was swift, and the crew did not react.
Give me some slack, open the windows, and let the teams rest.
The pipe is covered in rust.
A python ate the markdown sticker.
Run docker build in the folder.
We moved to go-git and node:http.
Install the json module.
Set the format to yaml.
We wrote it up in [[Steps in order to ship]] and [[how we utilize the wiki|our notes]].
See ![[we utilize the map on github.png]] and [[Ann’s notes]] and [[Setup#We ran in order to win]].
Tag it #github or #team/github, and tell @github or @utilize.
See [we utilize the cache][ref] or [how we utilize the cache].
It is GitHub, not Github.
Open it in Internet Explorer.
""".strip().splitlines()

FIXED = """
«In order to|To» start, press the button.
However, «in order to|to» win, we trained.
We left early «in order to|to» catch the train.
We added a cache «in order to|to» reduce the load.
Restart the server «in order to|to» apply the change.
The team rewrote the parser «in order to|to» improve speed.
You need to restart the server «in order to|to» apply the change.
The game was canceled «due to the fact that|because» it was raining.
The build failed «due to the fact that|because» the disk was full.
«Despite the fact that|Although» the pump is old, it works.
«In the event that|If» the server fails, call us.
«In the event that|If» the file is missing, the tool stops.
There is no fix «at this point in time|now».
The tool «has the ability to|can» read and write archives.
«It is worth noting that the|The» pump is old.
«It should be noted that results|Results» vary.
«It is important to note that if|If» it rains, we stay in.
We «utilize|use» a cache.
The tool «utilizes|uses» two disks.
The cache is «utilized|used» by both.
The service «leverages|uses» a queue.
You can «leverage|use» existing tools.
It «impacts|affects» the performance of the site.
You can «purchase|buy» a ticket at the door.
Wash it «prior to|before» the trip.
It takes «approximately|about» 20 minutes.
We found «numerous|many» faults.
Ask us for «additional|more» information.
It is «a very old|an old» pump.
«Basically, it|It» works.
«Please run|Run» the tests.
The code is on «github|GitHub».
We like «Javascript|JavaScript» and «Typescript|TypeScript» here.
It returns a «json|JSON» document.
""".strip().splitlines()


@pytest.fixture
def house(desk):
    shutil.copytree(HOUSE_STYLE, desk.folder / ".style")
    return desk


def fixed(desk, text):
    path = desk.write("post.md", text)
    assert desk.run("fix", "post.md").status == 0
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("text", LEFT_ALONE)
def test_a_context_that_is_not_known_to_be_safe_is_left(house, text):
    assert fixed(house, text) == text


def test_the_defaults_leave_those_contexts_too(desk):
    text = "\n\n".join(LEFT_ALONE)
    assert fixed(desk, text) == text


@pytest.mark.parametrize("case", FIXED)
def test_the_common_safe_cases_are_fixed(house, case):
    before, after = (re.sub(r"«(.*?)\|(.*?)»", side, case) for side in (r"\1", r"\2"))
    assert fixed(house, before) == after


@pytest.mark.parametrize(
    "text",
    [
        "Letters go out in order to each member.",
        "Run the upgrades in order to keep the tables consistent.",
        "You have to ask in order to get a seat.",
        "She has the ability to lead and the will to try.",
        "He ran in the event that drew the largest crowd.",
        "It is important to note that code on the receipt before you go.",
        "It is important to mention that you are diabetic when you book.",
        "Cut the padding (the worst: in order to; at this point in time).",
        "We wrote it up in [[Steps in order to ship]].",
    ],
)
def test_words_that_only_look_like_filler_are_no_finding(desk, text):
    assert desk.found(text, "filler", "--all") == []


def test_a_stoplist_phrase_by_chance_is_no_finding(house):
    assert house.found("Letters go out in order to each member.", "stoplist") == []


@pytest.mark.parametrize(
    "text", ["The storm had three impacts on the coast.", "The budget allows for one delay."]
)
def test_a_verb_that_cannot_fit_is_not_offered(house, text):
    (finding,) = house.found(text, "stoplist")
    assert (finding["replacements"], finding["fixable"]) == ([], False)


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        ("The REST call drops the rest. Cut us some slack, and open the windows.", []),
        ("I had a notion that both teams would react to the rust. Swift action followed.", []),
        ("Taylor Swift said the word. DO NOT GO THERE.", []),
        (
            "It is written in rust, with a rest api, and runs on python 3.11 now.",
            ["rust", "rest", "api", "python"],
        ),
    ],
)
def test_an_everyday_word_is_a_name_only_on_evidence(house, text, quotes):
    found = house.found(text, "wordlist")
    assert [finding["quote"] for finding in found] == quotes
    assert not any(finding["fixable"] for finding in found if finding["quote"] != "api")


def test_a_heading_that_a_wikilink_names_keeps_its_quote(desk):
    text = "## Ann’s notes\n\nSee [[#Ann’s notes]] now.\n"
    assert fixed(desk, text) == text


def test_a_report_calls_fixable_only_what_the_command_changes(desk):
    desk.write(".style/stoplist.txt", "utilize -> use\nuse\n")
    (finding,) = desk.found("We utilize a cache.", "stoplist")
    assert not finding["fixable"]
    assert fixed(desk, "We utilize a cache.") == "We utilize a cache."


@pytest.mark.parametrize(
    ("entry", "before", "after"),
    [
        ("colour -> color", "We like the colours here.", "We like the colors here."),
        ("e-mail -> email", "Send an e-mail to us.", "Send an email to us."),
        ("k8s -> Kubernetes", "It runs on k8s now.", "It runs on Kubernetes now."),
        ("recieve -> receive", "We recieve a note.", "We receive a note."),
        ("ticket -> issue", "We closed the ticket.", "We closed the ticket."),
    ],
)
def test_a_stoplist_pair_that_prose_does_not_know_is_fixed_only_as_a_spelling(desk, entry, before, after):
    desk.write(".style/stoplist.txt", entry)
    assert fixed(desk, before) == after


def test_a_rule_marked_safe_vouches_for_the_sense_but_not_for_the_grammar(desk):
    desk.write(".style/rules/a.yaml", "advice: No.\nphrases:\n- match: ticket~ -> issue~\n  safe: true")
    assert fixed(desk, "We filed a ticket. Cars get ticketed.") == "We filed an issue. Cars get ticketed."
