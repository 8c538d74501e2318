id: al-fadil-al-abi
name:
  ar: الفاضل الآبي
  en: al-Fadil al-Abi
died: after 672
prominence: 2
school: jafari
tradition: twelver
aliases:
  full:
    - الحسن بن أبي طالب
review:
  status: model-labelled
