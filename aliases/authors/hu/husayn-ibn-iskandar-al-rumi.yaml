id: husayn-ibn-iskandar-al-rumi
name:
  ar: حسين بن إسكندر الرومي
  en: Husayn ibn Iskandar al-Rumi
died: about 1084
prominence: 1
school: hanafi
fields:
  - jurist
  - theologian
aliases:
  full:
    - حسين بن إسكندر
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 3/314
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/323
    for:
      - name
      - died
      - school
review:
  status: model-labelled
