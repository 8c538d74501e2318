id: abu-dawud-al-tayalisi
name:
  ar: أبو داود الطيالسي
  en: Abu Dawud al-Tayalisi
  translit: Abū Dāwūd al-Ṭayālisī
born: 133
died: 204
prominence: 3
tradition: sunni
regions:
  - iraq
teachers:
  - sufyan-al-thawri
aliases:
  known-as:
    - الطيالسي
  full:
    - سليمان بن داود بن الجارود
  kunya:
    - أبو داود
  nisba:
    - الطيالسي
    - البصري
ids:
  shamela: 219
  openiti: 0204AbuDawudTayalisi
  wikidata: Q4670117
  tdv: tayalisi
note: Traditionist of Basra, not the Abu Dawud of the Sunan.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
