id: abu-ubayda-mamar-ibn-al-muthanna
name:
  ar: أبو عبيدة معمر بن المثنى
  en: Abu Ubayda Ma'mar ibn al-Muthanna
died: 209 or 210
prominence: 3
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
review:
  status: model-labelled
