title: Singular with plural
detector: slips.agreement.agreement
why: When two words disagree in number, the reader can't tell whether you mean one thing or several.
advice: Make both singular, or both plural.
examples:
  flag:
    - «It don't» need root, and «they has» no password.
    - The «agent receive» metrics from each host.
    - The «files is» missing from the archive.
    - Put them all in «a single folders».
    - We tried «several version» of the driver.
    - It is «one of the best reason» to use it.
    - «There is» several ways to do it.
    - Read the guide for more «informations».
  allow:
    - Let it run, and make it do the work.
    - The team are in Leeds, and the news is good.
    - The size of the files is fixed.
    - It is a means to an end, and a sales pitch.
    - These work in pairs, and each works in its own way.
    - '"He don''t live here," she said.'
