id: abd-al-qadir-al-siddiqi-al-makki
name:
  ar: عبد القادر الصديقي المكي
  en: Abd al-Qadir al-Siddiqi al-Makki
died: 1138
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - عبد القادر بن أبي بكر
  nisba:
    - الصديقي
sources:
  - work: kahhala
    at: 5/285
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/603
    for:
      - name
      - died
      - school
review:
  status: model-labelled
