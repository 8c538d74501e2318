id: ibn-al-faras
name:
  ar: ابن الفرس
  en: Ibn al-Faras
born: 524
died: 597 or 599
prominence: 2
school: maliki
aliases:
  full:
    - عبد المنعم بن محمد بن عبد الرحيم
  kunya:
    - أبو محمد
  nisba:
    - الأندلسي
    - الغرناطي
    - المالكي
ids:
  shamela: 2947
  openiti: 0597IbnFarasAndalusi
  wikidata: Q6534245
sources:
  - work: kahhala
    at: 6/196
    for:
      - name
      - born
      - school
    says:
      died: 597
  - work: hadiyya
    at: 1/629
    for:
      - name
      - school
    says:
      died: 597
review:
  status: model-labelled
