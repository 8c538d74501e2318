id: sahl-al-tustari
name:
  ar: سهل التستري
  en: Sahl al-Tustari
  translit: Sahl al-Tustarī
born: about 203
died: 283
prominence: 3
tradition: sunni
regions:
  - iran
  - iraq
aliases:
  known-as:
    - التستري
  full:
    - سهل بن عبد الله بن يونس
  kunya:
    - أبو محمد
  nisba:
    - التستري
ids:
  shamela: 121
  openiti: 0283SahlTustari
  wikidata: Q1153185
  tdv: sehl-et-tusteri
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
