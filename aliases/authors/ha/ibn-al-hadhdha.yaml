id: ibn-al-hadhdha
name:
  ar: ابن الحذاء
  en: Ibn al-Hadhdha
  translit: Ibn al-Ḥadhdhāʼ
died: 416
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - andalus
aliases:
  full:
    - محمد بن يحيى بن أحمد
  kunya:
    - أبو عبد الله
  nisba:
    - التميمي
    - القرطبي
ids:
  tdv: ibnul-hazza
sources:
  - work: kahhala
    at: 12/99
    for:
      - name
  - work: hadiyya
    at: 2/63
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hazza
    for:
      - name
      - died
review:
  status: model-labelled
