id: hasan-sidqi-al-husayni
name:
  ar: حسن صدقي الحسيني
  en: Hasan Sidqi al-Husayni
died: after 1289
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - حسن بن حسن
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 3/215
    for:
      - name
    says:
      died: alive in 1289
  - work: hadiyya
    at: 1/302
    for:
      - name
      - school
review:
  status: model-labelled
