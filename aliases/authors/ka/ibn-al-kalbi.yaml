id: ibn-al-kalbi
name:
  ar: ابن الكلبي
  en: Ibn al-Kalbi
  translit: Ibn al-Kalbī
born: about 120
died: 204 or 206
prominence: 3
fields:
  - genealogist
  - historian
regions:
  - iraq
aliases:
  known-as:
    - هشام الكلبي
    - هشام بن الكلبي
  full:
    - هشام بن محمد بن السائب
  kunya:
    - أبو المنذر
  nisba:
    - الكلبي
    - الكوفي
ids:
  shamela: 325
  openiti: 0204IbnKalbi
  wikidata: Q716228
  lc: n85219471
  tdv: kelbi-hisam-b-muhammed
sources:
  - work: kahhala
    at: 13/149
    for:
      - name
    says:
      died: 204
  - work: hadiyya
    at: 2/508
    for:
      - name
    says:
      died: 204
  - work: tdv
    at: kelbi-hisam-b-muhammed
    for:
      - name
    says:
      died: 204
  - work: shamela
    says:
      died: 204
review:
  status: model-labelled
