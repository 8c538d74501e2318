id: ibn-al-jabbab
name:
  ar: ابن الجباب
  en: Ibn al-Jabbab
  translit: Ibn al-Jabbāb
died: 322
prominence: 2
school: maliki
fields:
  - traditionist
  - jurist
regions:
  - andalus
aliases:
  full:
    - أحمد بن خالد بن يزيد
  kunya:
    - أبو عمر
  nisba:
    - القرطبي
ids:
  tdv: ibnul-cebbab
sources:
  - work: kahhala
    at: 1/214
    for:
      - name
      - died
  - work: hadiyya
    at: 1/59
    for:
      - name
      - died
  - work: tdv
    at: ibnul-cebbab
    for:
      - name
      - died
review:
  status: model-labelled
