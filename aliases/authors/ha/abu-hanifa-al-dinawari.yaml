id: abu-hanifa-al-dinawari
name:
  ar: أبو حنيفة الدينوري
  en: Abu Hanifa al-Dinawari
  translit: Abū Ḥanīfah al-Dīnawarī
died: 282
prominence: 3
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
