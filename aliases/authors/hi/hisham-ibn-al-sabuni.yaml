id: hisham-ibn-al-sabuni
name:
  ar: هشام ابن الصابوني
  en: Hisham Ibn al-Sabuni
died: 423
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - هشام بن عبد الرحمن بن عبد الله
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 13/149
    for:
      - name
      - died
  - work: hadiyya
    at: 2/509
    for:
      - name
      - died
review:
  status: model-labelled
