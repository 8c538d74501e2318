id: al-baradhii
name:
  ar: البراذعي
  en: al-Baradhi'i
died: after 372
prominence: 2
school: maliki
aliases:
  known-as:
    - ابن البراذعي
    - البرادعي
  full:
    - خلف بن محمد
  kunya:
    - أبو سعيد
  nisba:
    - البراذعي
    - الأزدي
    - القيرواني
    - المالكي
ids:
  shamela: 577
  openiti: 0438AbuSacidBaradhici
sources:
  - work: kahhala
    at: 4/106
    for:
      - name
      - school
    says:
      died: alive in 430
  - work: hadiyya
    at: 1/347
    for:
      - name
      - school
    says:
      died: about 400
  - work: zirikli
    at: أبو سعيد ابن البراذعي
    for:
      - name
    says:
      died: 372
review:
  status: model-labelled
