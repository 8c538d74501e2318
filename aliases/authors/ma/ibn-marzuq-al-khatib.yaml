id: ibn-marzuq-al-khatib
name:
  ar: ابن مرزوق الخطيب
  en: Ibn Marzuq al-Khatib
  translit: Ibn Marzūq al-Khaṭīb
died: 781
prominence: 2
school: maliki
fields:
  - traditionist
  - statesman
regions:
  - maghrib
aliases:
  known-as:
    - ابن مرزوق
    - ابن مرزوق الجد
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - العجيسي
    - التلمساني
ids:
  tdv: ibn-merzuk-el-hatib
sources:
  - work: kahhala
    at: 9/16
    for:
      - name
      - died
  - work: hadiyya
    at: 2/170
    for:
      - name
      - died
  - work: tdv
    at: ibn-merzuk-el-hatib
    for:
      - name
      - died
  - work: fihrist
    at: person_90059203
    for:
      - name
review:
  status: model-labelled
