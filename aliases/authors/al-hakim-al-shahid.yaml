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
review:
  status: model-labelled
