id: husayn-husni-al-kiridi
name:
  ar: حسين حسني الكريدي
  en: Husayn Husni al-Kiridi
died: 1218
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - حسين حسني بن خليل
  nisba:
    - الكريدي
sources:
  - work: kahhala
    at: 4/4
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/332
    for:
      - name
      - died
      - school
review:
  status: model-labelled
