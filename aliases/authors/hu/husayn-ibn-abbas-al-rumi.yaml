id: husayn-ibn-abbas-al-rumi
name:
  ar: حسين بن عباس الرومي
  en: Husayn ibn Abbas al-Rumi
died: 1105
prominence: 1
school: hanafi
fields:
  - preacher
regions:
  - anatolia
aliases:
  full:
    - حسين بن عباس
  nisba:
    - الرومي
    - القسطنطيني
sources:
  - work: kahhala
    at: 4/14
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/324
    for:
      - name
      - died
      - school
review:
  status: model-labelled
