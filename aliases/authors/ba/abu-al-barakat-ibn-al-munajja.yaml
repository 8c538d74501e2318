id: abu-al-barakat-ibn-al-munajja
name:
  ar: أبو البركات ابن المنجى
  en: Abu al-Barakat Ibn al-Munajja
born: 631
died: 695
prominence: 2
school: hanbali
regions:
  - syria
aliases:
  known-as:
    - ابن المنجى
  full:
    - المنجى بن عثمان بن أسعد
  kunya:
    - أبو البركات
  laqab:
    - زين الدين
  nisba:
    - التنوخي
ids:
  shamela: 2867
  openiti: 0695AbuBarakatIbnMunajja
sources:
  - work: kahhala
    at: 13/7
    for:
      - born
      - died
      - school
  - work: kahhala
    at: 4/194
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/472
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
