id: abu-hanifa-al-dinawari
name:
  ar: أبو حنيفة الدينوري
  en: Abu Hanifa al-Dinawari
  translit: Abū Ḥanīfah al-Dīnawarī
died: 282
prominence: 3
fields:
  - historian
  - philologist
  - astronomer
regions:
  - iran
teachers:
  - ibn-al-sikkit
aliases:
  known-as:
    - الدينوري
  full:
    - أحمد بن داود
  kunya:
    - أبو حنيفة
  nisba:
    - الدينوري
ids:
  shamela: 248
  openiti: 0282AbuHanifaDinawari
  wikidata: Q293520
  tdv: dineveri-ebu-hanife
note: Botanist, philologist and historian of Dinawar.
sources:
  - work: kahhala
    at: 1/218
    for:
      - name
      - died
  - work: hadiyya
    at: 1/52
    for:
      - name
    says:
      died: 281
  - work: tdv
    at: dineveri-ebu-hanife
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
