id: ibn-al-tarawa
name:
  ar: ابن الطراوة
  en: Ibn al-Tarawa
  translit: Ibn al-Ṭarāwah
died: 528
prominence: 2
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - سليمان بن محمد بن عبد الله
  kunya:
    - أبو الحسين
  nisba:
    - المالقي
ids:
  tdv: ibnut-tarave
sources:
  - work: kahhala
    at: 4/274
    for:
      - name
      - died
  - work: hadiyya
    at: 1/398
    for:
      - name
      - died
  - work: tdv
    at: ibnut-tarave
    for:
      - name
      - died
review:
  status: model-labelled
