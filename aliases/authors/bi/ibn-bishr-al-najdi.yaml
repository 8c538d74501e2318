id: ibn-bishr-al-najdi
name:
  ar: عثمان بن بشر
  en: Uthman ibn Bishr
died: 1290
prominence: 2
school: hanbali
aliases:
  known-as:
    - ابن بشر
  full:
    - عثمان بن عبد الله بن بشر
  nisba:
    - النجدي
    - الحنبلي
sources:
  - work: kahhala
    at: 6/259
    for:
      - name
      - school
    says:
      died: 1288
review:
  status: model-labelled
