id: sahl-al-tustari
name:
  ar: سهل التستري
  en: Sahl al-Tustari
  translit: Sahl al-Tustarī
born: about 203
died: 283
prominence: 3
tradition: sunni
fields:
  - sufi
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
  - work: kahhala
    at: 4/284
    for:
      - name
      - died
    says:
      born: 203
  - work: hadiyya
    at: 1/412
    for:
      - name
      - died
    says:
      born: 200
  - work: tdv
    at: sehl-et-tusteri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
