id: ibn-marzuq-al-hafid
name:
  ar: ابن مرزوق الحفيد
  en: Ibn Marzuq al-Hafid
  translit: Ibn Marzūq al-Ḥafīd
born: 766
died: 842
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - maghrib
aliases:
  known-as:
    - ابن مرزوق
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - العجيسي
    - التلمساني
ids:
  tdv: ibn-merzuk-el-hafid
sources:
  - work: kahhala
    at: 8/317
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/191
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-merzuk-el-hafid
    for:
      - name
      - died
review:
  status: model-labelled
