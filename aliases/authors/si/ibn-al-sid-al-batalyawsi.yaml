id: ibn-al-sid-al-batalyawsi
name:
  ar: ابن السيد البطليوسي
  en: Ibn al-Sid al-Batalyawsi
died: 521
prominence: 2
aliases:
  known-as:
    - البطليوسي
  full:
    - عبد الله بن محمد بن السيد
  kunya:
    - أبو محمد
  nisba:
    - البطليوسي
    - الأندلسي
ids:
  shamela: 637
  openiti: 0521IbnMuhammadBatalyawsi
  wikidata: Q5655018
  tdv: batalyevsi
sources:
  - work: kahhala
    at: 6/121
    for:
      - name
      - died
  - work: hadiyya
    at: 1/454
    for:
      - name
      - died
  - work: tdv
    at: batalyevsi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
