id: al-hakim-al-shahid
name:
  ar: الحاكم الشهيد
  en: al-Hakim al-Shahid
died: 334
prominence: 2
aliases:
  full:
    - محمد بن محمد بن أحمد
  kunya:
    - أبو الفضل
  nisba:
    - المروزي
    - البلخي
    - الحنفي
ids:
  tdv: hakim-es-sehid
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
