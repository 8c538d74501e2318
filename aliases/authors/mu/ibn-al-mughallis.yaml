id: ibn-al-mughallis
name:
  ar: ابن المغلس
  en: Ibn al-Mughallis
  translit: Ibn al-Mughallis
died: 324
prominence: 2
school: zahiri
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الله بن أحمد بن محمد
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  tdv: ibnul-mugallis
sources:
  - work: kahhala
    at: 6/30
    for:
      - name
      - died
  - work: tdv
    at: ibnul-mugallis
    for:
      - name
      - died
review:
  status: model-labelled
