id: nur-al-din-al-ziyadi
name:
  ar: نور الدين الزيادي
  en: Nur al-Din al-Ziyadi
died: 1024
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - علي بن يحيى
  laqab:
    - نور الدين
  nisba:
    - الزيادي
    - المصري
sources:
  - work: kahhala
    at: 7/260
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/754
    for:
      - name
      - died
      - school
review:
  status: model-labelled
