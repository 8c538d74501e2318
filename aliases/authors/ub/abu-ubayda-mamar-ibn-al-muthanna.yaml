id: abu-ubayda-mamar-ibn-al-muthanna
name:
  ar: أبو عبيدة معمر بن المثنى
  en: Abu Ubayda Ma'mar ibn al-Muthanna
  translit: Abū ʻUbaydah Maʻmar ibn al-Muthanná
born: 110
died: 209 or 210
prominence: 3
fields:
  - philologist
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
  - work: kahhala
    at: 12/309
    for:
      - name
      - born
    says:
      died: 209
  - work: hadiyya
    at: 2/466
    for:
      - name
      - born
    says:
      died: 203
  - work: taqrib
    at: "6812"
    for:
      - name
  - work: tdv
    at: mamer-b-musenna
    for:
      - born
    says:
      died: 209
  - work: shamela
    says:
      died: 209
review:
  status: model-labelled
