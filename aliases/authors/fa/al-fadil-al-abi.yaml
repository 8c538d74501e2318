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
sources:
  - work: kahhala
    at: 3/232
    says:
      died: alive in 672
review:
  status: model-labelled
