id: abu-ubayda-mamar-ibn-al-muthanna
name:
  ar: أبو عبيدة معمر بن المثنى
  en: Abu Ubayda Ma'mar ibn al-Muthanna
  translit: Abū ʻUbaydah Maʻmar ibn al-Muthanná
born: 110
died: 209 or 210
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - أبو عبيدة
  full:
    - معمر بن المثنى
  kunya:
    - أبو عبيدة
  nisba:
    - التيمي
    - البصري
ids:
  shamela: 5
  openiti: 0209AbuCubayda
  wikidata: Q4670034
  tdv: mamer-b-musenna
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
review:
  status: model-labelled
