id: rhetoric
name:
  ar: البلاغة
  en: Rhetoric
  translit: al-Balagha
prominence: 4
within: philology
aliases:
  known-as:
    - Eloquence
    - Arabic rhetoric
    - Stylistics
  sub-topic:
    - المعاني
    - البيان
    - البديع
ids:
  shamela: 35
review:
  status: model-labelled
