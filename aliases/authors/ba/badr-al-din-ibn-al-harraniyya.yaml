id: badr-al-din-ibn-al-harraniyya
name:
  ar: بدر الدين ابن الحرانية
  en: Badr al-Din Ibn al-Harraniyya
died: 788
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمود بن عبد الله
  laqab:
    - بدر الدين
sources:
  - work: kahhala
    at: 12/176
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/409
    for:
      - name
      - died
      - school
review:
  status: model-labelled
