id: ibn-al-kalbi
name:
  ar: ابن الكلبي
  en: Ibn al-Kalbi
  translit: Ibn al-Kalbī
born: about 120
died: 204 or 206
prominence: 3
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
