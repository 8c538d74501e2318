id: abu-dawud-al-tayalisi
name:
  ar: أبو داود الطيالسي
  en: Abu Dawud al-Tayalisi
  translit: Abū Dāwūd al-Ṭayālisī
born: 133
died: 204
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 4/262
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/395
    for:
      - name
      - died
  - work: taqrib
    at: "2550"
    for:
      - name
      - died
  - work: tdv
    at: tayalisi
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
