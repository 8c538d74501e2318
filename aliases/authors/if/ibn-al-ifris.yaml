id: ibn-al-ifris
name:
  ar: ابن العفريس
  en: Ibn al-Ifris
  translit: Ibn al-ʻIfrīs
died: 362
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الزوزني
sources:
  - work: kahhala
    at: 2/103
    for:
      - name
      - died
review:
  status: model-labelled
