id: imad-al-din-ibn-al-sukkari
name:
  ar: عماد الدين ابن السكري
  en: Imad al-Din Ibn al-Sukkari
born: 553
died: 624
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن عبد العلي
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 5/144
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/524
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
